import type { MessageFilter } from '@/api/generated/model';

import { equals, isWithin, timeOf } from '../../listing';
import type { Records } from '../../records';

/** What emails and text messages share. */
type Message = Pick<Records['sms'], 'state' | 'customerId' | 'createdAt'>;

export const messageFilter =
  (filter: MessageFilter = {}) =>
  ({ state, customerId, createdAt }: Message) =>
    equals(filter.state, state) &&
    equals(filter.customerId, customerId) &&
    isWithin(createdAt, filter.createdFrom, filter.createdTo);

export const messageSorts = {
  createdAt: ({ createdAt }: Message) => timeOf(createdAt),
  state: ({ state }: Message) => state,
};
