import type { EmailDetail, SmsMessage } from '@/api/generated/model';

import type { Area } from '../../engine/area';
import { emailHandlers } from './handlers/emails';
import { smsHandlers } from './handlers/sms';
import { seedEmails, seedSms } from './seed';

declare module '../../engine/records' {
  interface Records {
    /** Without `html`, the body is `text` in the standard layout. */
    emails: Omit<EmailDetail, 'customer' | 'events'> & { text: string; customerId?: number };
    sms: Omit<SmsMessage, 'customer' | 'parts' | 'resendsTo'> & { customerId?: number };
  }
}

export const communication: Area = {
  tag: 'communication',
  handlers: [emailHandlers, smsHandlers],
  collections: {
    emails: {
      seed: ({ now, all }) =>
        seedEmails(
          {
            customers: all('customers'),
            orders: all('orders'),
            projects: all('projects'),
            invitations: all('invitations'),
          },
          now,
        ),
      loggedAs: 'email',
    },
    sms: {
      seed: ({ now, all }) => seedSms({ customers: all('customers'), orders: all('orders') }, now),
      loggedUnder: { customerId: 'customers' },
    },
  },
  logTargets: { 'emails/{id}': 'emails', 'sms/{id}': 'sms', customerId: 'customers' },
};
