import type { PayoutState } from '@/api/generated/model';
import { rejectPayoutBody } from '@/api/generated/zod/affiliates';

import { conflict, requireState } from '../../../../contract/refusal';
import type { Call } from '../../../engine/call';
import { listRows, presentRows } from '../../../engine/listing';
import {
  getApprovePayoutMockHandler,
  getGetPayoutMockHandler,
  getListPayoutsMockHandler,
  getMarkPayoutAsPaidMockHandler,
  getRejectPayoutMockHandler,
} from '../../../generated/affiliates/affiliates.msw';
import { presentPayout, settlePayout } from '../payouts';
import { decisionOf, presentConversion } from '../references';

export function payoutHandlers(call: Call) {
  const { store, id } = call;

  function getIn(states: PayoutState[]) {
    const payout = requireState(store.get('payouts', id), states);
    if (presentPayout(store, payout).isBatched)
      throw conflict('payout_batched', `Payout ${id} is in a batch for the bank.`);
    return payout;
  }

  return [
    getListPayoutsMockHandler(() => {
      const rows = presentRows(store.all('payouts'), (payout) => presentPayout(store, payout));
      return listRows(call, rows);
    }),

    getGetPayoutMockHandler(() => {
      const payout = store.get('payouts', id);
      return {
        ...presentPayout(store, payout),
        conversions: presentRows(payout.conversionIds, (conversionId) =>
          presentConversion(store, store.get('conversions', conversionId)),
        ),
      };
    }),

    getApprovePayoutMockHandler(() => {
      getIn(['requested']);
      store.update('payouts', id, { state: 'approved', ...decisionOf(call) });
    }),

    getRejectPayoutMockHandler(() => {
      const { conversionIds } = getIn(['requested', 'approved']);
      const decision = { ...decisionOf(call), ...call.body(rejectPayoutBody) };
      store.update('payouts', id, { state: 'rejected', ...decision });
      for (const conversionId of conversionIds)
        store.update('conversions', conversionId, { state: 'approved', payoutId: undefined });
    }),

    getMarkPayoutAsPaidMockHandler(() => settlePayout(call, getIn(['approved']).id)),
  ];
}
