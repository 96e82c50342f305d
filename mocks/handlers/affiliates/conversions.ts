import type { ConversionSort } from '@/api/generated/model';
import { listConversionsQueryParams, rejectConversionBody } from '@/api/generated/zod/affiliates';

import {
  decisionOf,
  isSelfReferral,
  nameOfCustomer,
  namePartner,
  presentConversion,
} from '../../affiliates/records';
import type { Call } from '../../call';
import {
  getApproveConversionMockHandler,
  getGetConversionMockHandler,
  getListConversionsMockHandler,
  getRejectConversionMockHandler,
} from '../../generated/affiliates/affiliates.msw';
import { createListing, equals, isWithin, listingOver, mapPage, timeOf } from '../../listing';
import type { Records } from '../../records';
import { conflict, requireState } from '../../refusal';
import type { Store } from '../../store';

const referralOf = (store: Store, { referralId }: Records['conversions']) =>
  store.get('referrals', referralId);

const conversionListing = listingOver(['customers'], (store) =>
  createListing<Records['conversions'], ConversionSort>({
    searchIn: (conversion) => [
      `#${conversion.id}`,
      namePartner(store, conversion.partnerId).name,
      nameOfCustomer(store, referralOf(store, conversion).customerId).name,
      store.get('orders', conversion.orderId).number,
    ],
    sortBy: {
      createdAt: ({ createdAt }) => timeOf(createdAt),
      partner: ({ partnerId }) => namePartner(store, partnerId).name,
      base: ({ base }) => base,
      commission: ({ commission }) => commission,
      heldUntil: ({ heldUntil }) => timeOf(heldUntil),
    },
  }),
);

export function conversionHandlers(call: Call) {
  const { store, id } = call;
  const now = call.now.toISOString();

  return [
    getListConversionsMockHandler(() => {
      const { filter = {}, ...query } = call.query(listConversionsQueryParams);
      const page = conversionListing(store)(
        store.all('conversions'),
        query,
        (conversion) =>
          equals(filter.state, conversion.state) &&
          equals(filter.partnerId, conversion.partnerId) &&
          equals(filter.customerId, referralOf(store, conversion).customerId) &&
          equals(filter.currencyCode, conversion.currencyCode) &&
          equals(filter.onHold, conversion.heldUntil > now) &&
          equals(filter.selfReferral, isSelfReferral(referralOf(store, conversion))) &&
          isWithin(conversion.createdAt, filter.createdFrom, filter.createdTo),
      );
      return mapPage(page, (conversion) => presentConversion(store, conversion));
    }),

    getGetConversionMockHandler(() => presentConversion(store, store.get('conversions', id))),

    getApproveConversionMockHandler(() => {
      const { heldUntil } = requireState(store.get('conversions', id), ['pending']);
      if (heldUntil > now)
        throw conflict('conversion_on_hold', `The commission is held until ${heldUntil}.`);
      store.update('conversions', id, { state: 'approved', ...decisionOf(call) });
    }),

    getRejectConversionMockHandler(() => {
      requireState(store.get('conversions', id), ['pending', 'approved']);
      store.update('conversions', id, {
        state: 'rejected',
        ...decisionOf(call),
        ...call.body(rejectConversionBody),
      });
    }),
  ];
}
