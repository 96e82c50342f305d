import { expect, test } from 'vitest';

import { seedCollections } from '../../engine/seed';
import { AREAS } from '../../generated/areas';
import { TEST_NOW } from '../../testing';

test('a state file from before price levels keeps its prices', () => {
  const { customers, invoiceProfiles, projects, orders, referrals } = seedCollections(
    AREAS,
    'default',
    TEST_NOW,
  );
  const product = {
    id: 1,
    name: 'Own',
    code: 'own',
    productType: 'plan',
    projectType: 'web',
    limits: { email: 5 },
  };
  const saved = {
    ...product,
    prices: { CZK: 777, EUR: 31 },
    overlimitPrices: { CZK: { email: 0.5 }, EUR: { email: 0.02 } },
  };

  const opened = seedCollections(AREAS, 'default', TEST_NOW, {
    customers,
    invoiceProfiles,
    projects,
    orders,
    referrals,
    products: [saved],
  });
  expect(opened.products).toEqual([product]);
  expect(opened.prices.map(({ price, overlimitPrices }) => [price, overlimitPrices.email])).toEqual(
    [
      [777, 0.5],
      [31, 0.02],
      [31, 0.02],
    ],
  );
  expect(opened.orders).toBe(orders);
  expect(seedCollections(AREAS, 'default', TEST_NOW, opened)).toEqual(opened);
});
