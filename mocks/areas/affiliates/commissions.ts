import { CURRENCIES, percentOf, subtractMoney, sumMoney } from '@/lib/money';
import { isKeyOf } from '@/lib/objects';

import type { Call } from '../../engine/call';
import { indexBy } from '../../engine/derived';
import type { Collections, Records } from '../../engine/records';
import type { Store } from '../../engine/store';
import { addDays } from '../projects/grants';

const HOLD_DAYS = 30;

const referralsByCustomer = indexBy((referral: Records['referrals']) => referral.customerId);
const partnersByCustomer = indexBy((partner: Records['partners']) => partner.customerId);

export const partnerOf = (
  partners: Collections['partners'],
  { referrerId }: Records['referrals'],
) => partnersByCustomer(partners, referrerId)[0];

/** The commission on a paid order, for the partner who referred its customer. */
export function conversionOf(
  { id: orderId, customer, paidAt, priceWithoutVat: base, currencyCode }: Records['orders'],
  { referrals, partners }: Pick<Collections, 'referrals' | 'partners'>,
): Omit<Records['conversions'], 'id'> | undefined {
  const [referral] = customer ? referralsByCustomer(referrals, customer.id) : [];
  const partner = referral && partnerOf(partners, referral);
  if (!paidAt || !referral || partner?.state !== 'active' || !isKeyOf(CURRENCIES, currencyCode))
    return undefined;

  return {
    partnerId: partner.id,
    referralId: referral.id,
    orderId,
    createdAt: paidAt,
    base,
    rate: partner.rate,
    commission: percentOf(base, partner.rate),
    currencyCode,
    heldUntil: addDays(paidAt, HOLD_DAYS),
    state: 'pending',
  };
}

export function creditPartner(store: Store, order: Records['orders']) {
  const conversion = conversionOf(order, {
    referrals: store.all('referrals'),
    partners: store.all('partners'),
  });
  if (conversion) store.insert('conversions', (id) => ({ id, ...conversion }));
}

/** Takes back the commission on this much of an order. What is in a payout stays, and is offset. */
export function debitPartner({ store, now }: Call, orderId: number, base: number, reason: string) {
  const standing = store
    .all('conversions')
    .filter((conversion) => conversion.orderId === orderId && conversion.state !== 'rejected');
  const earned = standing.findLast(({ commission }) => commission > 0);
  const baseLeft = sumMoney([...standing.map((conversion) => conversion.base), -base]);
  if (!earned || baseLeft < 0) return;

  const owed = sumMoney(standing.map(({ commission }) => commission));
  const change = subtractMoney(percentOf(baseLeft, earned.rate), owed);
  const createdAt = now.toISOString();
  const isLocked = earned.state === 'in-payout' || earned.state === 'paid';
  const { partnerId, referralId, rate, currencyCode } = earned;
  if (isLocked || subtractMoney(earned.base, base) < 0)
    store.insert('conversions', (id) => ({
      ...{ id, partnerId, referralId, orderId, rate, currencyCode, createdAt, reason },
      base: -base,
      commission: change,
      heldUntil: createdAt,
      state: 'approved',
    }));
  else if (earned.base === base)
    store.update('conversions', earned.id, { state: 'rejected', decidedAt: createdAt, reason });
  else
    store.update('conversions', earned.id, {
      base: subtractMoney(earned.base, base),
      commission: sumMoney([earned.commission, change]),
    });
}
