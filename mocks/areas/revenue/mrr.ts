import type { CurrencyCode } from '@/api/generated/model';
import { DAY_MS } from '@/lib/dates';
import { toMinorUnits } from '@/lib/money';
import { groupBy, mapValues } from '@/lib/objects';
import { DAYS_TO_PAY } from '@/lib/orders';
import { endOf, hasLength, startOf } from '@/lib/tariffs';

import type { Store } from '../../engine/store';

/** The time that a proforma gives to pay, so a renewal that is merely late is no churn. */
const PAST_DUE_MS = DAYS_TO_PAY * DAY_MS;

/** The paid plans, each with its monthly price in minor units. */
function subscriptionsIn(store: Store, currencyCode: CurrencyCode) {
  return store.all('tariffs').flatMap((tariff) => {
    const order = store.find('orders', tariff.orderId);
    const period = store.find('products', tariff.productId)?.billingPeriod;
    if (!period || order?.currencyCode !== currencyCode || !hasLength(tariff)) return [];
    const line = order.lines.find(({ productId }) => productId === tariff.productId);
    const months = (line?.quantity ?? 1) * (period === 'year' ? 12 : 1);
    return {
      projectId: tariff.projectId,
      customerId: order.customer?.id,
      from: startOf(tariff),
      to: endOf(tariff) + PAST_DUE_MS,
      monthly: Math.round(toMinorUnits(line?.priceWithoutVat ?? 0) / months),
    };
  });
}

type Subscription = ReturnType<typeof subscriptionsIn>[number];

/** A project has one plan at a time: of those that count, the one that began last. */
function mrrAt(subscriptions: Subscription[], time: number) {
  const counted = subscriptions.filter(({ from, to }) => from <= time && time < to);
  const byProject = new Map(counted.map(({ projectId, monthly }) => [projectId, monthly]));
  return [...byProject.values()].reduce((sum, monthly) => sum + monthly, 0);
}

function movementOf(before: number, after: number, hasPaidBefore: boolean) {
  if (before === 0) return hasPaidBefore ? 'reactivation' : 'new';
  if (after === 0) return 'churn';
  return after > before ? 'expansion' : 'contraction';
}

/** Makes a function that gives the MRR at `end`, and its movements since `start`. */
export function mrrMeter(store: Store, currencyCode: CurrencyCode) {
  const inOrder = subscriptionsIn(store, currencyCode).sort((a, b) => a.from - b.from);
  const customers = [...groupBy(inOrder, ({ customerId }) => customerId).values()];

  return (start: number, end: number) => {
    const sums = { mrr: 0, new: 0, expansion: 0, reactivation: 0, contraction: 0, churn: 0 };
    for (const own of customers) {
      const [before, after] = [mrrAt(own, start), mrrAt(own, end)];
      const hasPaidBefore = own.some(({ from }) => from <= start);
      sums.mrr += after;
      sums[movementOf(before, after, hasPaidBefore)] += after - before;
    }
    return mapValues(sums, (minorUnits) => minorUnits / 100);
  };
}
