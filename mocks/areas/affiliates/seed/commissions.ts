import type { CurrencyCode } from '@/api/generated/model';
import { sumMoney } from '@/lib/money';

import type { SeedContext } from '../../../engine/area';
import type { Collections, Records } from '../../../engine/records';
import { addDays } from '../../projects/grants';
import { conversionOf } from '../commissions';
import { isSelfReferral } from '../references';

type Draft = Omit<Records['payouts'], 'id' | 'variableSymbol'>;

const SMALLEST_PAYOUT = { CZK: 1000, EUR: 40 };
/** Staff approve this many days after the hold ends, so the latest conversions are still pending. */
const APPROVAL_DAYS = 20;
const DECIDED_BY = 'Ondřej Kříž';
const APPROVAL = { state: 'approved' } as const;
const REJECTION = { state: 'rejected', reason: 'Zákazník dostal peníze zpět' } as const;

/** A bank account derived from the partner's id, with a valid modulo 11 checksum. */
function accountOf(partnerId: number, currencyCode: CurrencyCode) {
  const weighs = (digits: string) =>
    [6, 3, 7, 9, 10, 5, 8, 4, 2, 1].reduce(
      (sum, weight, place) => sum + weight * Number(digits[place]),
      0,
    );
  let number = 1_200_000_000 + ((partnerId * 73_939_133) % 8e9);
  while (weighs(String(number)) % 11 !== 0) number += 1;
  return currencyCode === 'CZK'
    ? { number: `${number}/0100`, iban: ibanOf('CZ', `0100000000${number}`) }
    : { iban: ibanOf('SK', `0900000000${number}`) };
}

function ibanOf(country: string, account: string) {
  const letters = Array.from(country, (letter) => parseInt(letter, 36)).join('');
  return (
    country + String(98n - (BigInt(`${account}${letters}00`) % 97n)).padStart(2, '0') + account
  );
}

/** The conversions of the paid orders: pending, approved or rejected, and in no payout yet. */
function earnConversions(
  sources: Pick<Collections, 'orders' | 'partners' | 'referrals'>,
  now: Date,
) {
  const instant = now.toISOString();
  const selfReferrals = new Set(sources.referrals.filter(isSelfReferral).map(({ id }) => id));
  return sources.orders
    .map((order) => conversionOf(order, sources))
    .filter((earned) => earned !== undefined)
    .sort((a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt))
    .map((earned, index): Records['conversions'] => {
      const conversion = { id: index + 1, ...earned };
      const decidedAt = addDays(earned.heldUntil, APPROVAL_DAYS);
      if (decidedAt > instant || selfReferrals.has(earned.referralId)) return conversion;

      const verdict = index % 23 === 7 ? REJECTION : APPROVAL;
      return { ...conversion, decidedAt, decidedBy: DECIDED_BY, ...verdict };
    });
}

/** A partner requests a payout once the approved sum reaches the minimum, at most quarterly. */
function requestPayouts(conversions: Collections['conversions']) {
  const saving = new Map<string, { since: string; parts: Records['conversions'][] }>();
  const requests: Draft[] = [];

  for (const conversion of conversions) {
    const { partnerId, currencyCode, state, decidedAt } = conversion;
    if (state !== 'approved' || !decidedAt) continue;
    const key = `${partnerId} ${currencyCode}`;
    const { since, parts } = saving.get(key) ?? { since: decidedAt, parts: [] };
    parts.push(conversion);
    saving.set(key, { since, parts });
    if (decidedAt < addDays(since, 90)) continue;

    const amount = sumMoney(parts.map(({ commission }) => commission));
    if (amount < SMALLEST_PAYOUT[currencyCode]) continue;
    saving.delete(key);
    requests.push({
      partnerId,
      createdAt: decidedAt,
      amount,
      currencyCode,
      account: accountOf(partnerId, currencyCode),
      state: 'requested',
      conversionIds: parts.map(({ id }) => id),
    });
  }
  return requests;
}

/** From the newest: four requests are undecided, two approved, one rejected, and the rest paid. */
function settle(request: Draft, fromLatest: number, now: Date): Draft {
  if (fromLatest < 4) return request;
  const decidedAt = new Date(
    Math.min(Date.parse(addDays(request.createdAt, 2)), now.getTime()),
  ).toISOString();
  const decided = { ...request, decidedAt, decidedBy: DECIDED_BY };
  if (fromLatest < 6) return { ...decided, state: 'approved' };
  if (fromLatest === 6)
    return { ...decided, state: 'rejected', reason: 'Účet patří někomu jinému' };
  return { ...decided, state: 'paid', paidAt: decidedAt };
}

export function seedCommissions({ all, now }: SeedContext) {
  const sources = { orders: all('orders'), partners: all('partners'), referrals: all('referrals') };
  const conversions = earnConversions(sources, now);
  const payouts = requestPayouts(conversions).map(
    (request, index, { length }): Records['payouts'] => ({
      id: index + 1,
      variableSymbol: String(900_001 + index),
      ...settle(request, length - 1 - index, now),
    }),
  );
  const payoutOf = new Map(
    payouts
      .filter(({ state }) => state !== 'rejected')
      .flatMap((payout) => payout.conversionIds.map((id) => [id, payout] as const)),
  );

  for (const conversion of conversions) {
    const payout = payoutOf.get(conversion.id);
    if (!payout) continue;
    conversion.payoutId = payout.id;
    conversion.state = payout.state === 'paid' ? 'paid' : 'in-payout';
  }
  return { conversions, payouts };
}
