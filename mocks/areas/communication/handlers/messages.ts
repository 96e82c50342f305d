import { conflict } from '../../../../contract/refusal';
import type { ListRules } from '../../../engine/listing';
import type { Records } from '../../../engine/records';
import type { Store } from '../../../engine/store';
import { nameCustomer } from '../../projects/relations';

/** Emails and text messages both hold only their customer's id. */
export const messageRules = (store: Store): ListRules<{ customerId?: number }> => ({
  fields: { customer: ({ customerId }) => nameCustomer(store, customerId) },
});

/** Queues a message's one copy, and notes it on the original. To try again, the copy is resent. */
export function resend(
  store: Store,
  collection: 'emails' | 'sms',
  { id, state, resent }: Records['emails' | 'sms'],
  queueCopy: () => Records['emails' | 'sms'],
) {
  if (state === 'queued') throw conflict('still_queued', 'The message is still queued.');
  if (resent) throw conflict('already_resent', `It has been resent as message ${resent.id}.`);
  const copy = queueCopy();
  store.update(collection, id, { resent: { id: copy.id, at: copy.createdAt } });
}
