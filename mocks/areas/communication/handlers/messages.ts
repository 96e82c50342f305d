import type { ListRules } from '../../../engine/listing';
import type { Store } from '../../../engine/store';
import { nameCustomer } from '../../projects/relations';

/** Emails and text messages both hold only their customer's id. */
export const messageRules = (store: Store): ListRules<{ customerId?: number }> => ({
  fields: { customer: ({ customerId }) => nameCustomer(store, customerId) },
});
