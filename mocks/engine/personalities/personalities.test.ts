import { afterAll, beforeAll, describe, expect, test } from 'vitest';

import { LISTINGS } from '@/api/generated/listing-table';
import { paymentHashOf } from '@/lib/orders';

import { operations } from '../../../contract/operations';
import { shapeOf } from '../../../contract/schemas';
import { requestFor } from '../../test-requests';
import { startTestServer } from '../../testing';
import { answerSchemaOf } from './messages';
import { TERSE_LIMIT } from './terse';

/** The assumed fields that a value holds, at any depth. */
function assumedIn(schema, value) {
  const { items, properties = {}, 'x-assumed': assumed = [] } = shapeOf(schema);
  if (Array.isArray(value)) return value.flatMap((item) => assumedIn(items ?? schema, item));
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((name) =>
    assumed.includes(name) ? name : assumedIn(properties[name] ?? {}, value[name]),
  );
}

/** A query for each assumed parameter of a list, which would change or spoil the full answer. */
function assumedQueries({ id, assumed }) {
  const { sort, filter } = LISTINGS[id];
  const queries = {
    search: ['search=zqxj'],
    sort: Object.keys(sort).map((key) => `sort=${key}`),
    order: ['order=sideways'],
    filter: Object.entries(filter).flatMap(([key, { absentValue, choices }]) =>
      [`filter[${key}]`, `filter_${key}`].map((name) => `${name}=${absentValue ?? choices?.[0]}`),
    ),
  };
  return assumed.flatMap((name) => queries[name]);
}

describe.each(['documented', 'terse'])('%s', (scenario) => {
  const isTerse = scenario === 'terse';
  const isMissing = ({ origin, assumed }) =>
    origin === 'assumed' || (isTerse && assumed.includes('path'));
  const present = operations.filter((operation) => !isMissing(operation));
  const lists = present.filter(({ id }) => id in LISTINGS);
  const rowsOf = ({ body }) => (isTerse ? body : body.data);

  let server, admin;
  beforeAll(async () => {
    server = await startTestServer({ scenario });
    admin = await server.signIn();
  });
  afterAll(async () => {
    await server.close();
    expect(server.sandbox.violations).toEqual([]);
  });

  test.each(operations.filter(isMissing))('lacks $id', async (operation) => {
    const { method, url, body } = requestFor(operation);
    const answer = await admin.send(method, url, body);
    expect(answer.status).toBe(404);
    expect(answer.body?.code).toBeUndefined();
    expect(answer.response.headers.get('Content-Type')).toMatch(isTerse ? 'html' : 'problem');
  });

  test.each(lists)('pages $id, and takes none of its assumed parameters', async (operation) => {
    const { url } = requestFor(operation);
    const plain = await admin.send('GET', `${url}&limit=30`);
    expect(rowsOf(plain).length).toBeLessThanOrEqual(isTerse ? TERSE_LIMIT : 30);
    const second = await admin.send('GET', `${url}&limit=1&offset=1`);
    expect(rowsOf(second)).toEqual(rowsOf(plain).slice(1, 2));

    for (const query of assumedQueries(operation)) {
      const { status, body } = await admin.send('GET', `${url}&limit=30&${query}`);
      expect([status, body], query).toEqual(
        isTerse ? [400, { error: expect.any(String) }] : [200, plain.body],
      );
    }
  });

  test('still searches the log, as documented', async () => {
    expect(rowsOf(await admin.send('GET', '/api/logs?search=zqxj'))).toEqual([]);
  });

  test('lets an order be found, paid and its invoice fetched', async () => {
    const { id, proformaNumber } = server.findOrder({ status: 'waiting-payment' });
    const rows = rowsOf(await admin.send('GET', '/api/orders?limit=100'));
    expect(rows).toHaveLength(isTerse ? TERSE_LIMIT : 100);
    const row = rows.find((order) => order.proformaNumber === proformaNumber);
    const codes = server.sandbox.store.get('orders', id).lines.map((line) => line.productCode);
    expect(row.lines).toEqual(isTerse ? codes : codes.map((productCode) => ({ productCode })));

    const { body: order } = await admin.send('GET', `/api/orders/${id}`);
    const hashNames = (shown) => Object.keys(shown).filter((name) => /hash/i.test(name));
    expect([row, order].map(hashNames)).toEqual(
      isTerse ? [[], ['paymentHash']] : [['hash'], ['hash']],
    );

    const payment = { orderId: id, hash: paymentHashOf(order), bankReference: 'Dropped' };
    expect((await admin.send('PATCH', '/api/mark-payment-as-paid', payment)).status).toBe(204);
    const paid = server.sandbox.store.get('orders', id);
    expect(paid.status).toBe('done');
    expect(JSON.stringify(paid)).not.toContain('Dropped');
    const { response } = await admin.send('GET', paid.invoiceLink);
    expect(await response.text()).toMatch(/^%PDF-/);
  });

  test('accepts a block, and drops it', async () => {
    const { id } = server.sandbox.store.all('customers').find(({ blocked }) => !blocked);
    const { status } = await admin.send('PATCH', `/api/admin/user-profile/${id}`, {
      blocked: true,
    });
    expect(status).toBe(204);
    expect(server.sandbox.store.get('customers', id).blocked).toBe(false);
  });

  test('keeps the fields that it hides when a record is replaced', async () => {
    const before = server.sandbox.store.all('products').find(({ limits }) => limits);
    const path = `/api/products/${before.id}`;
    const { body } = await admin.send('GET', path);
    await admin.send('PUT', path, { ...body, name: 'Renamed', nameCs: 'Dropped' });
    expect(server.sandbox.store.get('products', before.id)).toEqual({ ...before, name: 'Renamed' });
  });

  test('refuses a body that is not JSON', async () => {
    const response = await fetch(`${server.url}/api/auth/login`, { method: 'POST', body: '{' });
    expect(response.status).toBe(400);
  });

  // The examples' writes change the data, so they come last.
  test.each(present.toSorted((a, b) => a.isWrite - b.isWrite))(
    'answers $id with no assumed field',
    async (operation) => {
      const { method, url, body } = requestFor(operation);
      const answer = await admin.send(method, url, body);
      expect(answer.status).toBeLessThan(500);
      if (answer.status >= 400)
        return expect(Object.keys(answer.body)).toContain(isTerse ? 'error' : 'title');
      const whole = isTerse && operation.id in LISTINGS ? { data: answer.body } : answer.body;
      expect(assumedIn(answerSchemaOf(operation) ?? {}, whole)).toEqual([]);
    },
  );
});
