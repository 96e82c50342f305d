import type { Payout, PayoutState } from '@/api/generated/model';
import { rejectPayoutBody } from '@/api/generated/zod/affiliates';
import { CURRENCIES } from '@/lib/money';

import { requireState } from '../../../../contract/refusal';
import type { Call } from '../../../engine/call';
import { listRows, presentRows } from '../../../engine/listing';
import type { Records } from '../../../engine/records';
import type { Store } from '../../../engine/store';
import {
  getApprovePayoutMockHandler,
  getGetPayoutMockHandler,
  getListPayoutsMockHandler,
  getMarkPayoutAsPaidMockHandler,
  getRejectPayoutMockHandler,
} from '../../../generated/affiliates/affiliates.msw';
import { decisionOf, namePartner, presentConversion } from '../references';

const present = (
  store: Store,
  { partnerId, conversionIds: _ids, ...payout }: Records['payouts'],
): Payout => ({
  ...payout,
  ...CURRENCIES[payout.currencyCode],
  partner: namePartner(store, partnerId),
  isPartnerSuspended: store.get('partners', partnerId).state === 'suspended',
});

export function payoutHandlers(call: Call) {
  const { store, id, now } = call;

  function move(
    from: PayoutState[],
    fields: Partial<Records['payouts']>,
    conversionFields?: Partial<Records['conversions']>,
  ) {
    const { conversionIds } = requireState(store.get('payouts', id), from);
    store.update('payouts', id, fields);
    if (!conversionFields) return;
    for (const conversionId of conversionIds)
      store.update('conversions', conversionId, conversionFields);
  }

  return [
    getListPayoutsMockHandler(() => {
      const rows = presentRows(store.all('payouts'), (payout) => present(store, payout));
      return listRows(call, rows);
    }),

    getGetPayoutMockHandler(() => {
      const payout = store.get('payouts', id);
      return {
        ...present(store, payout),
        conversions: presentRows(payout.conversionIds, (conversionId) =>
          presentConversion(store, store.get('conversions', conversionId)),
        ),
      };
    }),

    getApprovePayoutMockHandler(() =>
      move(['requested'], { state: 'approved', ...decisionOf(call) }),
    ),

    getRejectPayoutMockHandler(() =>
      move(
        ['requested', 'approved'],
        { state: 'rejected', ...decisionOf(call), ...call.body(rejectPayoutBody) },
        { state: 'approved', payoutId: undefined },
      ),
    ),

    getMarkPayoutAsPaidMockHandler(() =>
      move(['approved'], { state: 'paid', paidAt: now.toISOString() }, { state: 'paid' }),
    ),
  ];
}
