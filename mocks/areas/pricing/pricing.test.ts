import { expect } from 'vitest';

import { test } from '../../test-fixtures';

const LEVELS = '/api/admin/price-levels';
const POLAND = {
  name: 'Polsko',
  currencyCode: 'EUR',
  currencySign: '€',
  currencySignIsBefore: false,
  countries: ['PL'],
  isDefault: false,
};

const setPrices = (admin, ...changes) => admin.send('PATCH', '/api/admin/prices', { changes });

test('prices change together or not at all', async ({ admin, server }) => {
  const before = server.sandbox.store.all('prices');
  const { body } = await setPrices(
    admin,
    { levelId: 1, productId: 1, price: 400 },
    { levelId: 1, productId: 2, price: 1.005 },
  );
  expect(body.errors[0].field).toBe('changes.1.price');
  expect(server.sandbox.store.all('prices')).toBe(before);
});

test('a new price is for new orders only, and none means not for sale', async ({
  admin,
  server,
}) => {
  const { store } = server.sandbox;
  const { body } = await admin.send(
    'GET',
    '/api/admin/yearly-plans?filter[state]=upcoming&limit=100',
  );
  const plan = body.data.find(({ currencyCode }) => currencyCode === 'CZK');
  const { productId } = store.get('tariffs', plan.id);
  const renew = () => admin.send('POST', `/api/admin/yearly-plans/${plan.id}/proforma`);
  const orders = store.all('orders');

  await setPrices(admin, { levelId: 1, productId, price: null });
  expect((await renew()).body.code).toBe('not_for_sale');

  await setPrices(admin, { levelId: 1, productId, price: 1234.5 });
  await renew();
  expect(store.all('orders')).toEqual([
    ...orders,
    expect.objectContaining({ priceWithoutVat: 1234.5 }),
  ]);
});

test('there is always one default level', async ({ admin, server }) => {
  const czechia = server.sandbox.store.get('priceLevels', 1);
  expect((await admin.send('PUT', `${LEVELS}/1`, { ...czechia, isDefault: false })).status).toBe(
    409,
  );
  expect((await admin.send('DELETE', `${LEVELS}/1`)).status).toBe(409);

  await admin.send('POST', LEVELS, { ...POLAND, isDefault: true });
  expect(server.sandbox.store.all('priceLevels').map(({ isDefault }) => isDefault)).toEqual([
    false,
    false,
    false,
    true,
  ]);
});

test('a country is in one level, and prices keep their currency', async ({ admin }) => {
  expect(
    (await admin.send('POST', LEVELS, { ...POLAND, countries: ['SK'] })).body.errors[0].code,
  ).toBe('country_taken');
  expect((await admin.send('POST', LEVELS, { ...POLAND, copyPricesFrom: 1 })).status).toBe(422);

  const { body: copy } = await admin.send('POST', LEVELS, { ...POLAND, copyPricesFrom: 3 });
  expect(copy.pricedProducts).toBe(15);
  expect(
    (await admin.send('PUT', `${LEVELS}/${copy.id}`, { ...copy, currencyCode: 'CZK' })).body.code,
  ).toBe('level_priced');
});
