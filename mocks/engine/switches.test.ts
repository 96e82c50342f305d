import { expect } from 'vitest';

import { test } from '../test-fixtures';

const NOTE = '/api/update-note-on-invoice/1';
const noteOf = ({ sandbox }) => sandbox.store.get('orders', 1).note;

test.for([
  [403, 403],
  [404, 404],
  [422, 422],
  [500, 500],
  ['lacking', 501],
])(
  '%s refuses one operation and changes nothing',
  async ([position, status], { server, admin }) => {
    const restore = server.switch('updateInvoiceNote', position);
    expect((await admin.send('PATCH', NOTE, { note: 'New' })).status).toBe(status);
    expect(noteOf(server)).not.toBe('New');
    expect((await admin.send('GET', '/api/orders/1')).status).toBe(200);

    restore();
    await admin.send('PATCH', NOTE, { note: 'New' });
    expect(noteOf(server)).toBe('New');
  },
);

test('422 names a field that staff fill in', async ({ server, admin }) => {
  server.switch('updateInvoiceNote', 422);
  const { body } = await admin.send('PATCH', NOTE, { note: 'New' });
  expect(body.errors).toMatchObject([{ field: 'note' }]);
});

test('a lost answer comes after the write', async ({ server, admin }) => {
  server.switch('updateInvoiceNote', 'lost');
  const { response } = await admin.send('PATCH', NOTE, { note: 'New' });
  await expect(response.text()).rejects.toThrow();
  expect(noteOf(server)).toBe('New');
});

test('empty leaves a list no rows, and a record its own fields', async ({ server, admin }) => {
  server.switch('listOrders', 'empty');
  server.switch('getOrder', 'empty');
  expect((await admin.send('GET', '/api/orders')).body).toMatchObject({
    data: [],
    pagination: { offset: 0, limit: 10, totalCount: 0 },
  });
  expect((await admin.send('GET', '/api/orders/1')).body).toMatchObject({ id: 1, payments: [] });
});

test('a slow answer is the usual one', async ({ server, admin }) => {
  const { body } = await admin.send('GET', '/api/orders/1');
  server.switch('getOrder', 'slow');
  expect((await admin.send('GET', '/api/orders/1')).body).toEqual(body);
});

test('an unknown operation is an error, so a test cannot miss its aim', ({ server }) => {
  expect(() => server.switch('listOrder', 500)).toThrow('no operation "listOrder"');
});
