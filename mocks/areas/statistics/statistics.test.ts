import { expect } from 'vitest';

import { test } from '../../test-fixtures';

const read = async (admin, path) =>
  (await admin.send('GET', `/statistics/validation/requests-stats/v1${path}`)).body;
const sum = (values) => values.reduce((a, b) => a + b, 0);
const LAST_30_DAYS = new URLSearchParams({
  from: '2026-06-20T22:00:00+00:00',
  to: '2026-07-20T21:59:59+00:00',
  interval: '1d',
});

test('the tiles, the charts and the rankings agree', async ({ admin }) => {
  const { requests, credits } = await read(admin, '/statistics/general/top-tiles');
  const { datasets } = await read(admin, `/statistics/general/graph?${LAST_30_DAYS}`);
  expect(sum(datasets[0].data)).toBe(requests.lastMonth);
  expect(sum(datasets[1].data)).toBeCloseTo(credits.lastMonth, 5);
  expect(
    sum((await read(admin, '/statistics/general/graph/hourly?date=2026-07-19')).requests),
  ).toBe(requests.yesterday);

  const { data } = await read(admin, '/projects-requests-counts?type=web');
  expect(data[0].count).toBeGreaterThan(data[9].count);
  expect(
    sum(
      Object.values(await read(admin, `/statistics/general/graph/${data[0].id}?${LAST_30_DAYS}`)),
    ),
  ).toBe(data[0].count);
});

test('income equals the paid orders, by currency', async ({ server, admin }) => {
  const paid = server.sandbox.store
    .all('orders')
    .filter(({ paidAt }) => paidAt && paidAt >= '2026-06-20T22');
  const total = (code) =>
    sum(
      paid
        .filter(({ currencyCode }) => currencyCode === code)
        .map((order) => order.priceWithoutVat),
    );
  const { income } = await read(admin, '/statistics/general/bottom-tiles');
  expect(income.lastMonth).toEqual({
    czk: expect.closeTo(total('CZK')),
    eur: expect.closeTo(total('EUR')),
  });
  expect(income.lastMonth.eur).toBeGreaterThan(0);
});

test('the days when the clocks change have 23 and 25 hours', async ({ admin }) => {
  const hours = async (date) =>
    (await read(admin, `/statistics/general/graph/hourly?date=${date}`)).hours;
  expect((await hours('2026-03-29')).join()).toMatch(/^0,1,3,4,.*,23$/);
  expect((await hours('2025-10-26')).join()).toMatch(/^0,1,2,2,3,.*,23$/);
});

test('traffic goes on years after the seed, and never runs ahead of the clock', async ({
  server,
}) => {
  server.advanceClock(1000 * 86_400_000);
  const { requests } = await read(
    await server.signIn(),
    '/statistics/general/graph/hourly?date=2029-04-15',
  );
  expect(requests.map(Boolean)).toEqual([...Array(13).fill(true), ...Array(11).fill(false)]);
});
