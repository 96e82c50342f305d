import type { ListRules } from '../../listing';
import { nameCustomer } from '../../relations';
import type { Store } from '../../store';

/** Emails and text messages both hold only their customer's id. */
export const messageRules = (store: Store): ListRules<{ customerId?: number }> => ({
  fields: { customer: ({ customerId }) => nameCustomer(store, customerId) },
  searchDrawsOn: ['customers'],
});
