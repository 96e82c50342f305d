import type { ExpiryPolicy, OverlimitPrice, ServiceUsage } from '@/api/generated/model';
import { dayOf, startOfDay } from '@/lib/dates';
import { currentTariff, endingTariff, graceEndOf, startOf } from '@/lib/tariffs';

import type { Records } from '../../engine/records';
import type { Store } from '../../engine/store';
import { priceListOf } from '../pricing/prices';
import { demandOf, usageByService } from '../statistics/traffic/demand';
import { hoursBetween } from '../statistics/traffic/hours';
import { addMonths } from './grants';
import { tariffsOf } from './relations';

type Project = Records['projects'];
type Tariff = Records['tariffs'];

export const FREE_PLAN_CODE = 'web_free';

export const DEFAULT_POLICY: ExpiryPolicy = {
  afterExpiry: 'stop',
  graceDays: 7,
  proformaDaysAhead: null,
  renewalCardId: null,
};

export interface Period {
  from: string;
  to: string;
}

/** A tariff's monthly periods that have begun. The last is shorter if the tariff ends in it. */
export function periodsOf(
  { validFrom, validTo }: Pick<Tariff, 'validFrom' | 'validTo'>,
  now: Date,
) {
  const periods: Period[] = [];
  if (!validFrom) return periods;
  let from = validFrom;
  while (from <= now.toISOString() && (!validTo || from < validTo)) {
    const monthEnd = addMonths(validFrom, periods.length + 1);
    periods.push({ from, to: validTo && validTo < monthEnd ? validTo : monthEnd });
    from = monthEnd;
  }
  return periods;
}

const dayStartOf = (instant: string) => startOfDay(dayOf(instant)).getTime();

/** Counts whole days, to match the daily graph. The day on which a period ends belongs to the next. */
export function usageIn(store: Store, project: Project, { from, to }: Period, now: Date) {
  const end = to > now.toISOString() ? now.getTime() : dayStartOf(to) - 1;
  return usageByService(demandOf(store, project, now), hoursBetween(dayStartOf(from), end));
}

/** The current plan: the newest running tariff, or else the grace period or free plan after expiry. */
export function planOf(store: Store, project: Project, now: Date) {
  const tariffs = project.type === 'web' ? tariffsOf(store, project.id) : [];
  const begun = tariffs.filter((tariff) => startOf(tariff) <= now.getTime());
  const endedAt = endingTariff(tariffs, now)?.validTo;
  const hasExpired = endedAt && new Date(graceEndOf(endedAt, project.expiryPolicy)) <= now;
  const running = hasExpired ? undefined : currentTariff(begun, now);
  const isFree = hasExpired && project.expiryPolicy?.afterExpiry === 'free';
  const product = store
    .all('products')
    .find(({ id, code }) =>
      running ? id === running.productId : isFree && code === FREE_PLAN_CODE,
    );
  const { validFrom, validTo } = running ?? { validFrom: endedAt, validTo: null };
  const period = periodsOf({ validFrom, validTo }, now).at(-1);
  return product && period && { product, period, validFrom, validTo };
}

export function currentUsageOf(store: Store, project: Project, now: Date): ServiceUsage[] {
  const plan = planOf(store, project, now);
  if (!plan) return [];
  const usage = usageIn(store, project, plan.period, now);
  return Object.entries(plan.product.limits ?? {}).map(([serviceCode, limit]) => {
    const used = usage[serviceCode] ?? 0;
    return { serviceCode, used, limit, remaining: Math.max(limit - used, 0) };
  });
}

export function overlimitPricesOf(store: Store, project: Project, now: Date): OverlimitPrice[] {
  const { currency, find } = priceListOf(store, project);
  const { currencyCode, currencySign, currencySignIsBefore: currencyIsSignBefore } = currency;
  const plan = planOf(store, project, now);
  const prices = (plan && find(plan.product.id)?.overlimitPrices) ?? {};
  return Object.entries(prices).map(([serviceCode, price]) => ({
    serviceCode,
    price,
    currencyCode,
    currencySign,
    currencyIsSignBefore,
  }));
}
