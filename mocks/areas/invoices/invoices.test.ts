import { expect } from 'vitest';

import { sumMoney } from '@/lib/money';

import { test } from '../../test-fixtures';

test('totals cover the whole filter, by kind and currency', async ({ server, admin }) => {
  const paid = server.sandbox.store
    .all('orders')
    .filter(({ status, currencyCode }) => status === 'done' && currencyCode === 'EUR');
  const { body } = await admin.send(
    'GET',
    '/api/invoices?limit=1&filter[kind]=invoice&filter[currencyCode]=EUR',
  );

  expect(body.data).toHaveLength(1);
  expect(body.totals).toMatchObject([
    {
      count: paid.length,
      vat: 0,
      priceWithVat: sumMoney(paid.map(({ priceWithVat }) => priceWithVat)),
    },
  ]);
});

test('only an overdue order gets a reminder, and only one a day', async ({ server }) => {
  const [{ id }] = (await (await server.signIn()).send('GET', '/api/orders?filter[overdue]=true'))
    .body.data;
  const remind = async (order) =>
    (await (await server.signIn('billing')).send('POST', `/api/orders/${order}/reminder`)).body
      ?.code;

  expect([
    await remind(server.findOrder({ status: 'done' }).id),
    await remind(id),
    await remind(id),
  ]).toEqual(['not_overdue', undefined, 'reminded_today']);
  server.advanceClock(86_400_000);
  await remind(id);
  expect(
    server.sandbox.store.all('emails').filter(({ template }) => template === 'reminder'),
  ).toHaveLength(2);
});
