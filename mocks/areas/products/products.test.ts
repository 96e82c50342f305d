import { expect } from 'vitest';

import { MOST_IMAGE_BYTES } from '@/lib/images';

import { test } from '../../test-fixtures';
import { drawPng } from './seed/images';

const PLAN = {
  name: 'Web Business',
  code: 'web_business',
  productType: 'plan',
  projectType: 'web',
  billingPeriod: 'month',
};

const causeOf = ({ body }) => body.code ?? body.errors[0].code;

test.for([
  ['pricing-levels', 'code_reserved'],
  ['42', 'code_format'],
  ['web_pro', 'code_taken'],
])('the code %s is refused', async ([code, cause], { admin }) => {
  expect(causeOf(await admin.send('POST', '/api/products', { ...PLAN, code }))).toBe(cause);
});

test('a product that was sold keeps its kind and cannot be deleted', async ({ admin }) => {
  const { body: sold } = await admin.send('GET', '/api/products/1');
  expect(sold).toMatchObject({ isSold: true, listPrice: { amount: 390, currencyCode: 'CZK' } });
  expect(
    causeOf(await admin.send('PUT', '/api/products/1', { ...sold, billingPeriod: 'year' })),
  ).toBe('product_kind_fixed');
  expect(causeOf(await admin.send('DELETE', '/api/products/1'))).toBe('product_sold');
});

test('a deleted product takes its prices along, and its id is not used again', async ({
  admin,
  server,
}) => {
  const create = async () =>
    (await admin.send('POST', '/api/products', { ...PLAN, copyPricesFrom: 1 })).body;
  const before = server.sandbox.store.all('prices');
  const first = await create();
  expect(first.listPrice.amount).toBe(390);

  await admin.send('DELETE', `/api/products/${first.id}`);
  expect(server.sandbox.store.all('prices')).toEqual(before);
  expect((await create()).id).toBe(first.id + 1);
});

test('a retired product is not offered, assigned or retired again', async ({ admin }) => {
  expect((await admin.send('POST', '/api/products/1/restore')).status).toBe(409);
  await admin.send('POST', '/api/products/1/retire');
  expect((await admin.send('POST', '/api/products/1/retire')).status).toBe(409);

  const { body: offered } = await admin.send(
    'GET',
    '/api/products/by-project-type?projectType=web',
  );
  expect(offered.map(({ id }) => id).slice(0, 2)).toEqual([2, 3]);
  const assignment = {
    projectId: 1,
    productId: 1,
    validFrom: '2026-08-01T00:00:00Z',
    validTo: '2026-09-01T00:00:00Z',
  };
  expect(causeOf(await admin.send('POST', '/api/assign-product-without-order', assignment))).toBe(
    'product_retired',
  );
});

test('an upload is judged by its content', async ({ admin, server }) => {
  async function upload(content) {
    const body = new FormData();
    body.set('name', 'Logo');
    body.set('image', new File([content], 'logo.png', { type: 'image/png' }));
    const headers = { Authorization: `Bearer ${admin.accessToken}` };
    const response = await fetch(`${server.url}/api/products/images`, {
      method: 'POST',
      headers,
      body,
    });
    return { body: await response.json() };
  }
  const png = Buffer.from(drawPng([0, 0, 0], 1));

  expect(
    causeOf(await upload('<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>')),
  ).toBe('image_type');
  expect(causeOf(await upload(''))).toBe('image_type');
  expect(causeOf(await upload(png.subarray(0, 60)))).toBe('image_incomplete');
  expect(causeOf(await upload(Buffer.concat([png], MOST_IMAGE_BYTES + 1)))).toBe('image_too_big');

  const { body: image } = await upload(png);
  expect(image).toMatchObject({ name: 'Logo', width: 96, height: 96, size: png.length });
  expect(Buffer.from(await (await fetch(server.url + image.image)).arrayBuffer())).toEqual(png);
  expect(JSON.stringify(server.sandbox.store.all('logs'))).not.toContain(png.toString('base64'));
});

test('an image in use is not deleted, and the refusal names its products', async ({ admin }) => {
  const { status, body } = await admin.send('DELETE', '/api/products/images/3');
  expect([status, body.detail]).toEqual([
    409,
    'The image is used by Database 10k rows, Database 100k rows, Database 1k rows.',
  ]);
});

test('the free plan stays, with its code, while a project is set to move to it', async ({
  server,
  admin,
}) => {
  const { store } = server.sandbox;
  const setPolicy = (afterExpiry) =>
    admin.send('PATCH', '/api/admin/projects/2/expiry-policy', { afterExpiry });
  const read = async () => (await admin.send('GET', '/api/products/14')).body;
  store.replaceAll(
    'projects',
    store.all('projects').filter(({ expiryPolicy }) => expiryPolicy.afterExpiry !== 'free'),
  );
  await setPolicy('free');
  expect(await read()).toMatchObject({ code: 'web_free', subscribers: 0, awaitedBy: 1 });

  const tariff = store.all('tariffs').findLast(({ projectId }) => projectId === 2);
  await admin.send('POST', `/api/admin/project-products/${tariff.id}/end`);
  const plan = await read();
  expect(plan.subscribers).toBe(1);
  expect(causeOf(await admin.send('DELETE', '/api/products/14'))).toBe('product_awaited');
  expect(causeOf(await admin.send('PUT', '/api/products/14', { ...plan, code: 'gratis' }))).toBe(
    'free_plan_code',
  );

  await setPolicy('stop');
  expect((await admin.send('DELETE', '/api/products/14')).status).toBe(204);
  expect(causeOf(await setPolicy('free'))).toBe('no_free_plan');
});
