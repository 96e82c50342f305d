import type { TimelineEvent } from '@/api/generated/model';
import { listCustomerActionsQueryParams } from '@/api/generated/zod/customers';

import { withArea } from '../../../../contract/operations';
import type { Call } from '../../../engine/call';
import { findRows, paginate } from '../../../engine/listing';
import {
  getGetCustomerReferralsMockHandler,
  getListCustomerActionsMockHandler,
  getListCustomerTimelineMockHandler,
} from '../../../generated/customers/customers.msw';
import { nameCustomer, ordersOfCustomer } from '../../projects/relations';
import { actionsOf, happeningsOf, latestFirst, signInsOf } from '../activity';

/** By event type, the area whose capability is needed to see it. Other types need none. */
const EVENT_AREAS: Partial<Record<string, string>> = {
  project: 'projects',
  order: 'orders',
  payment: 'orders',
  email: 'communication',
  sms: 'communication',
};

export function activityHandlers(call: Call) {
  const { store, id, staff } = call;

  function maySee({ type }: TimelineEvent) {
    const area = EVENT_AREAS[type];
    return !area || staff?.capabilities.includes(withArea(`{area}.${area}`));
  }

  return [
    getListCustomerActionsMockHandler(() => {
      const { userId } = call.query(listCustomerActionsQueryParams);
      const customer = store.get('customers', userId);
      const actions = latestFirst([...actionsOf(store, customer), ...signInsOf(customer)]).map(
        ({ at, record, text, ...action }, index, all) => ({
          ...action,
          id: all.length - index,
          userId,
          createdAt: at,
          message: record?.name ?? text,
        }),
      );
      return paginate(findRows(call, actions), call.paging);
    }),

    getListCustomerTimelineMockHandler(() => {
      const customer = store.get('customers', id);
      const events = [...actionsOf(store, customer), ...happeningsOf(store, customer)];
      return paginate(latestFirst(events.filter(maySee)), call.paging);
    }),

    getGetCustomerReferralsMockHandler(() => {
      const { createdAt } = store.get('customers', id);
      const referral = store.all('referrals').find(({ customerId }) => customerId === id);
      const brought = store.all('referrals').filter(({ referrerId }) => referrerId === id);
      return {
        ...(referral && {
          referredBy: nameCustomer(store, referral.referrerId),
          referredAt: createdAt,
        }),
        referred: brought.length,
        paying: brought.filter(({ customerId }) =>
          ordersOfCustomer(store, customerId).some(({ paidAt }) => paidAt),
        ).length,
      };
    }),
  ];
}
