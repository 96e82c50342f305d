import type { ExpiryPolicy, OverlimitPrice, ServiceUsage } from '@/api/generated/model';
import { dayOf, shiftInstant, startOfDay } from '@/lib/dates';

import type { Records } from '../../engine/records';
import type { Store } from '../../engine/store';
import { priceListOf } from '../pricing/prices';
import { usageByService } from '../statistics/traffic/demand';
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
export function usageIn(project: Project, { from, to }: Period, now: Date) {
  const end = to > now.toISOString() ? now.getTime() : dayStartOf(to) - 1;
  return usageByService(project, hoursBetween(dayStartOf(from), end), now);
}

/** A tariff that was ended before it began has equal dates, and is ignored. */
const hasLength = ({ validFrom, validTo }: Tariff) => !validTo || validFrom !== validTo;

export const lastTariffOf = (store: Store, projectId: number) =>
  tariffsOf(store, projectId)
    .filter(hasLength)
    .reduce<Tariff | undefined>(
      (last, tariff) => (last && (last.validTo ?? '~') > (tariff.validTo ?? '~') ? last : tariff),
      undefined,
    );

function graceEndOf({ expiryPolicy = DEFAULT_POLICY }: Project, validTo: string) {
  return expiryPolicy.afterExpiry === 'grace'
    ? shiftInstant(validTo, expiryPolicy.graceDays ?? 0)
    : validTo;
}

/** When a web project stops being served, unless it gets another tariff. */
export function serviceEndOf(store: Store, project: Project) {
  const validTo = lastTariffOf(store, project.id)?.validTo;
  return validTo && project.expiryPolicy?.afterExpiry !== 'free'
    ? Date.parse(graceEndOf(project, validTo))
    : Infinity;
}

/** The current plan: the newest running tariff, or else the grace period or free plan after expiry. */
export function planOf(store: Store, project: Project, now: Date) {
  const instant = now.toISOString();
  const tariffs = project.type === 'web' ? tariffsOf(store, project.id).filter(hasLength) : [];
  const begun = tariffs.filter(({ validFrom }) => (validFrom ?? '') <= instant);
  const endedAt = begun
    .flatMap(({ validTo }) => (validTo && validTo <= instant ? validTo : []))
    .sort()
    .at(-1);
  const isInGrace = endedAt && graceEndOf(project, endedAt) > instant;
  const running =
    begun.findLast(({ validTo }) => !validTo || validTo > instant) ??
    begun.findLast(({ validTo }) => isInGrace && validTo === endedAt);
  const isFree = endedAt && project.expiryPolicy?.afterExpiry === 'free';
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
  const usage = usageIn(project, plan.period, now);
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
