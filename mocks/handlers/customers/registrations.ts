import type { RegistrationSort } from '@/api/generated/model';
import {
  listUnfinishedRegistrationsQueryParams,
  updateRegistrationBody,
} from '@/api/generated/zod/customers';

import type { Call } from '../../call';
import {
  getDeleteRegistrationMockHandler,
  getListUnfinishedRegistrationsMockHandler,
  getResendRegistrationLinkMockHandler,
  getUpdateRegistrationMockHandler,
} from '../../generated/customers/customers.msw';
import { createListing, equals, isWithin, timeOf } from '../../listing';
import { queueEmail } from '../../mail/outbox';
import { TEMPLATES } from '../../mail/templates';
import type { Records } from '../../records';
import { requireFreeEmail } from './customers';

const listRegistrations = createListing<Records['registrations'], RegistrationSort>({
  searchIn: ({ email }) => [email],
  sortBy: {
    email: ({ email }) => email,
    createdAt: ({ createdAt }) => timeOf(createdAt),
    reminders: ({ reminders }) => reminders,
  },
});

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
    getListUnfinishedRegistrationsMockHandler(() => {
      const { filter = {}, ...query } = call.query(listUnfinishedRegistrationsQueryParams);
      return listRegistrations(
        store.all('registrations'),
        query,
        ({ step, createdAt }) =>
          equals(filter.step, step) && isWithin(createdAt, filter.createdFrom, filter.createdTo),
      );
    }),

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
