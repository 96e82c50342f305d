import type { Order, ProductIncome, UnpaidAge } from '@/api/generated/model';
import { getRevenueQueryParams } from '@/api/generated/zod/revenue';
import { dayOf, endOfDay, startOfDay } from '@/lib/dates';
import { latestMonths, monthRange } from '@/lib/day-range';
import { sumMoney } from '@/lib/money';
import { groupBy } from '@/lib/objects';
import { daysLate } from '@/lib/orders';

import type { Call } from '../../engine/call';
import { getGetRevenueMockHandler } from '../../generated/revenue/revenue.msw';
import { incomeOf, owedOn } from '../orders/balance';
import { tariffsOf } from '../projects/relations';
import { mrrMeter } from './mrr';

const AGES = [
  { leastDaysLate: null, mostDaysLate: 0 },
  { leastDaysLate: 1, mostDaysLate: 7 },
  { leastDaysLate: 8, mostDaysLate: 30 },
  { leastDaysLate: 31, mostDaysLate: null },
];

type Entry = ReturnType<typeof incomeOf>[number];

function unpaidByAge(orders: Order[], now: Date): UnpaidAge[] {
  const today = dayOf(now);
  const waiting = orders
    .filter(({ status, dueAt }) => status === 'waiting-payment' && dueAt)
    .map((order) => ({ days: daysLate(order, today), owed: owedOn(order) }));
  return AGES.map((age) => {
    const own = waiting.filter(
      ({ days }) => days >= (age.leastDaysLate ?? 0) && days <= (age.mostDaysLate ?? Infinity),
    );
    return { ...age, count: own.length, amount: sumMoney(own.map(({ owed }) => owed)) };
  });
}

function incomeByProduct({ store }: Call, entries: Entry[]): ProductIncome[] {
  const lines = entries.flatMap((entry) => entry.lines);
  return [...groupBy(lines, ({ productCode }) => productCode)]
    .map(([productCode, own]) => {
      const product = store.find('products', own[0]?.productId);
      const income = sumMoney(own.map(({ priceWithoutVat = 0 }) => priceWithoutVat));
      return { productCode, name: product?.name, nameCs: product?.nameCs, income };
    })
    .sort((a, b) => b.income - a.income);
}

function revenueOf(call: Call) {
  const { store, now } = call;
  const { currencyCode = 'CZK', months: count = 12 } = call.query(getRevenueQueryParams);
  const orders = store.all('orders').filter((order) => order.currencyCode === currencyCode);
  const entries = orders.flatMap(incomeOf);
  const measureMrr = mrrMeter(store, currencyCode);
  const demos = store
    .all('projects')
    .filter(({ id }) => tariffsOf(store, id).some(({ isDemo }) => isDemo));

  const months = latestMonths(count, dayOf(now))
    .reverse()
    .map((month) => {
      const days = monthRange(month);
      const [start, end] = [startOfDay(days.from), endOfDay(days.to)];
      // Timestamps are stored as ISO strings in UTC, so they compare as text.
      const [from, to] = [start.toISOString(), end.toISOString()];
      const isInMonth = (at?: string | null) => from <= (at ?? '') && (at ?? '') <= to;
      const earned = entries.filter(({ at }) => isInMonth(at));
      const begun = demos.filter(({ created }) => isInMonth(created));
      return {
        earned,
        month,
        ...measureMrr(start.getTime() - 1, Math.min(end.getTime(), now.getTime())),
        income: sumMoney(earned.map(({ amount }) => amount)),
        demos: begun.length,
        paidDemos: begun.filter(({ id }) => tariffsOf(store, id).some(({ orderId }) => orderId))
          .length,
      };
    });

  return {
    currencyCode,
    months: months.map(({ earned: _earned, ...month }) => month),
    products: incomeByProduct(
      call,
      months.flatMap(({ earned }) => earned),
    ),
    unpaid: unpaidByAge(orders, now),
  };
}

export const revenueHandlers = (call: Call) => [getGetRevenueMockHandler(() => revenueOf(call))];
