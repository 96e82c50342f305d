import type { MessageSort, MessageState } from '@/api/generated/model';
import { listEmailsQueryParams, sendEmailBody } from '@/api/generated/zod/communication';

import type { Call } from '../../call';
import {
  getGetEmailMockHandler,
  getListEmailsMockHandler,
  getResendEmailMockHandler,
  getSendEmailMockHandler,
} from '../../generated/communication/communication.msw';
import { createListing, listingOver, mapPage } from '../../listing';
import { layOut } from '../../mail/layout';
import { queueEmail } from '../../mail/outbox';
import type { Records } from '../../records';
import { invalid } from '../../refusal';
import { nameCustomer } from '../../relations';
import { Store } from '../../store';
import { messageFilter, messageSorts } from './messages';

type Email = Records['emails'];

const emailListing = listingOver(['customers'], (store) =>
  createListing<Email, MessageSort>({
    searchIn: ({ recipient, subject, related, customerId }) => [
      recipient,
      subject,
      related?.name,
      nameCustomer(store, customerId)?.name,
    ],
    sortBy: { ...messageSorts, recipient: ({ recipient }) => recipient },
  }),
);

/** The states that a message passed on its way to the one it is in. */
const PATHS: Record<MessageState, MessageState[]> = {
  queued: ['queued'],
  sent: ['queued', 'sent'],
  delivered: ['queued', 'sent', 'delivered'],
  bounced: ['queued', 'sent', 'bounced'],
  failed: ['queued', 'failed'],
};

const DETAILS: Partial<Record<MessageState, string>> = {
  bounced: '550 5.1.1 No such user',
  failed: '421 4.4.1 Connection timed out',
};

const eventsOf = ({ state: last, createdAt }: Email) =>
  PATHS[last].map((state, step) => ({
    state,
    at: new Date(Date.parse(createdAt) + step * 4000).toISOString(),
    detail: DETAILS[state],
  }));

function present(store: Store, { customerId, html: _html, text: _text, ...email }: Email) {
  return { ...email, customer: nameCustomer(store, customerId) };
}

export function emailHandlers(call: Call) {
  const { store, id } = call;
  return [
    getListEmailsMockHandler(() => {
      const query = call.query(listEmailsQueryParams);
      return mapPage(
        emailListing(store)(store.all('emails'), query, messageFilter(query.filter)),
        (email) => present(store, email),
      );
    }),

    getGetEmailMockHandler(async () => {
      const email = store.get('emails', id);
      const { subject, text } = email;
      return {
        ...present(store, email),
        text,
        html: email.html ?? (await layOut(subject, text)),
        events: eventsOf(email),
      };
    }),

    getSendEmailMockHandler(() => {
      const draft = call.body(sendEmailBody);
      if (/[\r\n]/.test(draft.subject))
        throw invalid({ field: 'subject', message: 'must be one line' });
      queueEmail(call, { ...draft, recipient: store.get('customers', draft.customerId).email });
    }),

    getResendEmailMockHandler(() => {
      const email = store.get('emails', id);
      queueEmail(call, {
        ...email,
        recipient: store.find('customers', email.customerId)?.email ?? email.recipient,
      });
    }),
  ];
}
