import type { Payout, PayoutSort, PayoutState } from '@/api/generated/model';
import { listPayoutsQueryParams, rejectPayoutBody } from '@/api/generated/zod/affiliates';
import { CURRENCIES } from '@/lib/money';

import { decisionOf, namePartner, presentConversion } from '../../affiliates/records';
import type { Call } from '../../call';
import {
  getApprovePayoutMockHandler,
  getGetPayoutMockHandler,
  getListPayoutsMockHandler,
  getMarkPayoutAsPaidMockHandler,
  getRejectPayoutMockHandler,
} from '../../generated/affiliates/affiliates.msw';
import { createListing, equals, isWithin, timeOf } from '../../listing';
import type { Records } from '../../records';
import { requireState } from '../../refusal';
import type { Store } from '../../store';

const listPayouts = createListing<Payout, PayoutSort>({
  searchIn: ({ id, partner, account, variableSymbol }) => [
    `#${id}`,
    partner.name,
    account.number,
    account.iban,
    variableSymbol,
  ],
  sortBy: {
    createdAt: ({ createdAt }) => timeOf(createdAt),
    partner: ({ partner }) => partner.name,
    amount: ({ amount }) => amount,
  },
});

const present = (
  store: Store,
  { partnerId, conversionIds: _ids, ...payout }: Records['payouts'],
): Payout => ({
  ...payout,
  ...CURRENCIES[payout.currencyCode],
  partner: namePartner(store, partnerId),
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
      const { filter = {}, ...query } = call.query(listPayoutsQueryParams);
      const rows = store.all('payouts').map((payout) => present(store, payout));
      return listPayouts(
        rows,
        query,
        (payout) =>
          equals(filter.state, payout.state) &&
          equals(filter.partnerId, payout.partner.id) &&
          equals(filter.currencyCode, payout.currencyCode) &&
          isWithin(payout.createdAt, filter.createdFrom, filter.createdTo),
      );
    }),

    getGetPayoutMockHandler(() => {
      const payout = store.get('payouts', id);
      return {
        ...present(store, payout),
        conversions: payout.conversionIds.map((conversionId) =>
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
