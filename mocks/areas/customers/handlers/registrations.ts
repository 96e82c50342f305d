import { updateRegistrationBody } from '@/api/generated/zod/customers';

import { invalid } from '../../../../contract/refusal';
import type { Call } from '../../../engine/call';
import { listRows } from '../../../engine/listing';
import type { Records } from '../../../engine/records';
import {
  getDeleteRegistrationMockHandler,
  getListUnfinishedRegistrationsMockHandler,
  getResendRegistrationLinkMockHandler,
  getUpdateRegistrationMockHandler,
} from '../../../generated/customers/customers.msw';
import { queueEmail } from '../../communication/mail/outbox';
import { TEMPLATES } from '../../communication/mail/templates';
import { requireFreeEmail } from './customers';

export function registrationHandlers(call: Call) {
  const { store, id, now } = call;

  function sendLink({ email, reminders }: Records['registrations']) {
    store.update('registrations', id, {
      email,
      reminders: reminders + 1,
      lastRemindedAt: now.toISOString(),
    });
    queueEmail(call, { recipient: email, ...TEMPLATES.registration() });
  }

  return [
    getListUnfinishedRegistrationsMockHandler(() => listRows(call, store.all('registrations'))),

    getResendRegistrationLinkMockHandler(() => sendLink(store.get('registrations', id))),

    getUpdateRegistrationMockHandler(() => {
      const registration = store.get('registrations', id);
      const email = requireFreeEmail(store, call.body(updateRegistrationBody).email);
      if (store.all('registrations').some((other) => other.email === email && other.id !== id))
        throw invalid({
          field: 'email',
          code: 'registration_email_taken',
          message: 'belongs to another registration',
        });
      sendLink({ ...registration, email });
    }),

    getDeleteRegistrationMockHandler(() => store.remove('registrations', id)),
  ];
}
