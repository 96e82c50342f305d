import { updateRegistrationBody } from '@/api/generated/zod/customers';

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

    getUpdateRegistrationMockHandler(() =>
      sendLink({
        ...store.get('registrations', id),
        email: requireFreeEmail(store, call.body(updateRegistrationBody).email),
      }),
    ),

    getDeleteRegistrationMockHandler(() => store.remove('registrations', id)),
  ];
}
