import type { Conversion, ConversionSort } from '@/api/generated/model';
import { listConversionsQueryParams, rejectConversionBody } from '@/api/generated/zod/affiliates';

import { decisionOf, presentConversion } from '../../affiliates/records';
import type { Call } from '../../call';
import {
  getApproveConversionMockHandler,
  getGetConversionMockHandler,
  getListConversionsMockHandler,
  getRejectConversionMockHandler,
} from '../../generated/affiliates/affiliates.msw';
import { createListing, equals, isWithin, listingOver, timeOf } from '../../listing';
import { conflict, requireState } from '../../refusal';

const conversionRows = listingOver(['conversions', 'customers'], (store) =>
  store.all('conversions').map((conversion) => presentConversion(store, conversion)),
);

const listConversions = createListing<Conversion, ConversionSort>({
  searchIn: ({ id, partner, customer, order }) => [
    `#${id}`,
    partner.name,
    customer.name,
    order.number,
  ],
  sortBy: {
    createdAt: ({ createdAt }) => timeOf(createdAt),
    partner: ({ partner }) => partner.name,
    base: ({ base }) => base,
    commission: ({ commission }) => commission,
    heldUntil: ({ heldUntil }) => timeOf(heldUntil),
  },
});

export function conversionHandlers(call: Call) {
  const { store, id } = call;
  const now = call.now.toISOString();

  return [
    getListConversionsMockHandler(() => {
      const { filter = {}, ...query } = call.query(listConversionsQueryParams);
      return listConversions(
        conversionRows(store),
        query,
        (conversion) =>
          equals(filter.state, conversion.state) &&
          equals(filter.partnerId, conversion.partner.id) &&
          equals(filter.customerId, conversion.customer.id) &&
          equals(filter.currencyCode, conversion.currencyCode) &&
          equals(filter.onHold, conversion.heldUntil > now) &&
          equals(filter.selfReferral, conversion.isSelfReferral) &&
          isWithin(conversion.createdAt, filter.createdFrom, filter.createdTo),
      );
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
