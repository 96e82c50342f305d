import { expect } from 'vitest';

import { dayOf } from '@/lib/dates';

import { test } from '../../test-fixtures';

const cents = (amounts) => amounts.reduce((sum, amount) => sum + Math.round(amount * 100), 0);

const revenueIn = async (admin, currencyCode, months = 24) =>
  (await admin.send('GET', `/api/admin/revenue?currencyCode=${currencyCode}&months=${months}`))
    .body;

const MOVEMENTS = ['new', 'expansion', 'reactivation', 'contraction', 'churn'];

test.for(['CZK', 'EUR'])(
  'revenue in %s agrees with the orders',
  async (code, { server, admin }) => {
    const { months, products, unpaid } = await revenueIn(admin, code);
    const orders = server.sandbox.store
      .all('orders')
      .filter((order) => order.currencyCode === code);

    for (const { month, income } of months) {
      const paid = orders.filter(({ paidAt }) => paidAt && dayOf(paidAt).startsWith(month));
      const credited = orders
        .flatMap(({ corrections = [] }) => corrections)
        .filter(({ issuedAt }) => dayOf(issuedAt).startsWith(month));
      const invoiced = [...paid.filter(({ status }) => status === 'done'), ...credited];
      expect(cents([income]), month).toBe(cents(invoiced.map((each) => each.priceWithoutVat)));
    }
    expect(cents(products.map(({ income }) => income))).toBe(
      cents(months.map(({ income }) => income)),
    );
    expect(unpaid.reduce((sum, { count }) => sum + count, 0)).toBe(
      orders.filter(({ status }) => status === 'waiting-payment').length,
    );
    months.slice(1).forEach((month, index) => {
      expect(cents([months[index].mrr, ...MOVEMENTS.map((kind) => month[kind])])).toBe(
        cents([month.mrr]),
      );
    });
  },
);

test('the seed grows over two years, with every kind of movement', async ({ admin }) => {
  const { months } = await revenueIn(admin, 'CZK');
  expect(months[1].mrr).toBeGreaterThan(0);
  expect(months[23].mrr).toBeGreaterThan(months[11].mrr);
  expect(MOVEMENTS.filter((kind) => months.some((month) => month[kind] !== 0))).toEqual(MOVEMENTS);
});

test("one customer's plans give each movement in its month", async ({ server, admin }) => {
  const { store } = server.sandbox;
  const [order] = store.all('orders').filter(({ currencyCode }) => currencyCode === 'CZK');
  const productOf = (period) =>
    store.all('products').find((each) => each.billingPeriod === period).id;
  const plans = [
    ['2025-09-10', '2025-10-10', 'month', 500],
    // Paid ten days late, which is no churn.
    ['2025-10-20', '2025-11-20', 'month', 900],
    ['2025-11-20', '2025-12-10', 'month', 300],
    ['2026-03-01', '2027-03-01', 'year', 12_000],
  ].map(([from, to, period, priceWithoutVat], index) => ({
    id: index + 1,
    productId: productOf(period),
    validFrom: `${from}T10:00:00.000Z`,
    validTo: `${to}T10:00:00.000Z`,
    priceWithoutVat,
  }));
  store.replaceAll(
    'orders',
    plans.map(({ id, productId, priceWithoutVat }) => ({
      ...order,
      id,
      lines: [{ ...order.lines[0], productId, priceWithoutVat, quantity: 1 }],
    })),
  );
  store.replaceAll(
    'tariffs',
    plans.map((plan) => ({ ...plan, projectId: 1, orderId: plan.id })),
  );

  const { months } = await revenueIn(admin, 'CZK', 12);
  expect(
    months.flatMap((month) =>
      MOVEMENTS.filter((kind) => month[kind]).map((kind) => [
        month.month,
        kind,
        month[kind],
        month.mrr,
      ]),
    ),
  ).toEqual([
    ['2025-09', 'new', 500, 500],
    ['2025-10', 'expansion', 400, 900],
    ['2025-11', 'contraction', -600, 300],
    ['2025-12', 'churn', -300, 0],
    ['2026-03', 'reactivation', 1000, 1000],
  ]);
});
