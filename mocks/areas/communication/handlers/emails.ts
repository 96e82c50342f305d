import type { MessageState } from '@/api/generated/model';
import { sendEmailBody } from '@/api/generated/zod/communication';

import { invalid } from '../../../../contract/refusal';
import type { Call } from '../../../engine/call';
import { listRows, mapPage } from '../../../engine/listing';
import type { Records } from '../../../engine/records';
import { Store } from '../../../engine/store';
import {
  getGetEmailMockHandler,
  getListEmailsMockHandler,
  getResendEmailMockHandler,
  getSendEmailMockHandler,
} from '../../../generated/communication/communication.msw';
import { nameCustomer } from '../../projects/relations';
import { layOut } from '../mail/layout';
import { queueEmail } from '../mail/outbox';
import { messageRules, resend } from './messages';

type Email = Records['emails'];

/** By a message's current state, the states that it went through. */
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
      const page = listRows(call, store.all('emails'), messageRules(store));
      return mapPage(page, (email) => present(store, email));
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
      const recipient = store.find('customers', email.customerId)?.email ?? email.recipient;
      resend(store, 'emails', email, () => queueEmail(call, { ...email, recipient }));
    }),
  ];
}
