import { Send } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { useResendEmail } from '@/api/generated/communication';
import type { EmailDetail } from '@/api/generated/model';
import { useServerHas } from '@/api/known-abilities';
import { ConfirmDialog } from '@/ui/dialog/confirm-dialog';
import { DialogButton } from '@/ui/dialog/dialog-button';
import { toastSuccess } from '@/ui/feedback/toast';

import { whyNotResent } from './messages';

export function ResendEmailButton({ email }: { email: EmailDetail }) {
  const has = useServerHas();
  const { t } = useTranslation();
  const resend = useResendEmail();
  const blockedBy = whyNotResent(email);

  const renderDialog = (close: () => void) => (
    <ConfirmDialog
      title={t('admin.emails.resend_title')}
      confirmLabel={t('admin.messages.resend')}
      failureTitle={t('admin.messages.not_sent')}
      isHarmless
      onConfirm={() => resend.mutateAsync({ id: email.id })}
      onConfirmed={() => toastSuccess(t('admin.messages.queued'))}
      onClose={close}
    >
      {email.customer
        ? t('admin.emails.resend_to_customer', { name: email.customer.name })
        : t('admin.emails.to', { address: email.recipient })}
    </ConfirmDialog>
  );

  return (
    <DialogButton
      hidden={!has('resendEmail')}
      variant="solid"
      colorPalette="brand"
      disabled={Boolean(blockedBy)}
      title={blockedBy && t(blockedBy)}
      dialog={renderDialog}
    >
      <Send />
      {t('admin.messages.resend')}
    </DialogButton>
  );
}
