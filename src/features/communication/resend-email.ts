import { t } from 'i18next';
import { Send } from 'lucide-react';

import { getResendEmailMutationOptions } from '@/api/generated/communication';
import type { EmailMessage } from '@/api/generated/model';
import type { DirectAction } from '@/components/actions/action';
import { byId, mutates } from '@/components/actions/mutates';

import { whyNotResent } from './messages';

export const resendEmail: DirectAction<EmailMessage> = {
  label: 'admin.messages.resend',
  key: 'R',
  icon: Send,
  tone: 'primary',
  blockedBy: whyNotResent,
  ...mutates(getResendEmailMutationOptions, byId),
  question: {
    title: 'admin.emails.resend_title',
    text: ({ customer, recipient }) =>
      customer
        ? t('admin.emails.resend_to_customer', { name: customer.name })
        : t('admin.emails.to', { address: recipient }),
    cancel: 'app.global.cancel',
    isHarmless: true,
  },
  done: 'admin.messages.queued',
  failed: 'admin.messages.not_sent',
};
