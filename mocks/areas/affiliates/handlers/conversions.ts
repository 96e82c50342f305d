import { rejectConversionBody } from '@/api/generated/zod/affiliates';

import { conflict, requireState } from '../../../../contract/refusal';
import type { Call } from '../../../engine/call';
import { listRows, type ListRules, mapPage } from '../../../engine/listing';
import type { Records } from '../../../engine/records';
import type { Store } from '../../../engine/store';
import {
  getApproveConversionMockHandler,
  getGetConversionMockHandler,
  getListConversionsMockHandler,
  getRejectConversionMockHandler,
} from '../../../generated/affiliates/affiliates.msw';
import {
  decisionOf,
  isSelfReferral,
  nameOfCustomer,
  namePartner,
  presentConversion,
} from '../references';

function conversionRules(store: Store): ListRules<Records['conversions']> {
  const referralOf = (id: number) => store.get('referrals', id);
  return {
    fields: {
      partner: ({ partnerId }) => namePartner(store, partnerId),
      customer: ({ referralId }) => nameOfCustomer(store, referralOf(referralId).customerId),
      order: ({ orderId }) => store.get('orders', orderId),
      isSelfReferral: ({ referralId }) => isSelfReferral(referralOf(referralId)),
    },
  };
}

export function conversionHandlers(call: Call) {
  const { store, id } = call;
  const now = call.now.toISOString();

  return [
    getListConversionsMockHandler(() => {
      const page = listRows(call, store.all('conversions'), conversionRules(store));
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
