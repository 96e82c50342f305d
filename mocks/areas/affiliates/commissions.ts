import { CURRENCIES, percentOf } from '@/lib/money';
import { isKeyOf } from '@/lib/objects';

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
