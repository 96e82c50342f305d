import { expect, test } from 'vitest';

import { recommend } from './recommendation';

const plan = (productId, price, limit, more = {}) => ({
  productId,
  name: `Plan ${productId}`,
  billingPeriod: 'month',
  price,
  limits: { address: limit },
  overlimitPrices: { address: 0.139 },
  ...more,
});
const periods = (...counts) => counts.map((address) => ({ used: { address } }));
const plans = [plan(1, 390, 2000), plan(2, 990, 10_000)];

test('prices each period as its fee plus what went over the limit', () => {
  expect(
    recommend({ plans, periods: periods(1000, 12_000, 9000), currentProductId: 1 }),
  ).toMatchObject({
    verdict: 'switch',
    saving: 285,
    plans: [
      { id: 2, fees: 2970, overlimit: 278, total: 3248 },
      { id: 1, fees: 1170, overlimit: 2363, total: 3533 },
    ],
  });
});

test('a tie keeps the current plan, and a yearly fee counts by twelfths', () => {
  const yearly = plan(3, 4680, 2000, { billingPeriod: 'year' });
  expect(
    recommend({ plans: [...plans, yearly], periods: periods(1, 1, 1), currentProductId: 3 }),
  ).toMatchObject({ verdict: 'keep', cheapest: { id: 3, total: 1170 } });
});

test('a plan that would have refused requests is no candidate', () => {
  const free = plan(4, 0, 100, { overlimitPrices: {} });
  expect(recommend({ plans: [free, ...plans], periods: periods(1, 101, 1) })).toMatchObject({
    verdict: 'choose',
    cheapest: { id: 1 },
  });
});

test('two periods are not enough', () => {
  expect(recommend({ plans, periods: periods(1, 1), currentProductId: 1 })).toEqual({
    verdict: 'no_data',
  });
});
