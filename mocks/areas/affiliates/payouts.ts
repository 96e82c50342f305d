import type { Payout } from '@/api/generated/model';
import { CURRENCIES } from '@/lib/money';

import type { Call } from '../../engine/call';
import type { Records } from '../../engine/records';
import type { Store } from '../../engine/store';
import { idOfPayout, isBatched } from '../outgoing/batches';
import { namePartner } from './references';

export const presentPayout = (
  store: Store,
  { partnerId, conversionIds: _ids, ...payout }: Records['payouts'],
): Payout => ({
  ...payout,
  ...CURRENCIES[payout.currencyCode],
  partner: namePartner(store, partnerId),
  isPartnerSuspended: store.get('partners', partnerId).state === 'suspended',
  isBatched: isBatched(store, idOfPayout(payout.id)),
});

export function settlePayout({ store, now }: Call, id: number) {
  const payout = store.update('payouts', id, { state: 'paid', paidAt: now.toISOString() });
  for (const conversionId of payout.conversionIds)
    store.update('conversions', conversionId, { state: 'paid' });
}
