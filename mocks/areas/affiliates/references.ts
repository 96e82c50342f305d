import type { Conversion } from '@/api/generated/model';
import { CURRENCIES } from '@/lib/money';

import { type Call, staffNameOf } from '../../engine/call';
import { indexBy } from '../../engine/derived';
import type { Records } from '../../engine/records';
import type { Store } from '../../engine/store';
import { fullNameOf } from '../projects/relations';

const clicksByReferral = indexBy((click: Records['clicks']) => click.referralId);

export function nameOfCustomer(store: Store, id: number) {
  return { id, name: fullNameOf(store.get('customers', id)) };
}

export const namePartner = (store: Store, id: number) => ({
  id,
  name: nameOfCustomer(store, store.get('partners', id).customerId).name,
});

export const isSelfReferral = ({ customerId, referrerId }: Records['referrals']) =>
  customerId === referrerId;

export function presentConversion(store: Store, record: Records['conversions']): Conversion {
  const { partnerId, referralId, orderId, ...conversion } = record;
  const referral = store.get('referrals', referralId);
  const [click] = clicksByReferral(store.all('clicks'), referralId);
  return {
    partner: namePartner(store, partnerId),
    customer: nameOfCustomer(store, referral.customerId),
    order: { id: orderId, number: store.get('orders', orderId).number },
    isSelfReferral: isSelfReferral(referral),
    clickedAt: click?.createdAt,
    landingPage: click?.landingPage,
    registeredAt: store.get('customers', referral.customerId).createdAt,
    paidAt: store.find('payouts', conversion.payoutId)?.paidAt,
    // Node builds an object several times slower when a spread comes first.
    ...conversion,
    ...CURRENCIES[conversion.currencyCode],
  };
}

export const decisionOf = (call: Call) => ({
  decidedAt: call.now.toISOString(),
  decidedBy: staffNameOf(call),
});
