import { expect } from 'vitest';

import { isOpen } from '@/lib/orders';

import { collectionsOf } from '../../engine/area';
import { AREAS } from '../../generated/areas';
import { test } from '../../test-fixtures';

const erase = (admin, id) =>
  admin.send('POST', `/api/admin/user-profile/${id}/erasure`, { reason: 'Their request' });

const ordersOf = (store, id) => store.all('orders').filter(({ customer }) => customer.id === id);

test('an erasure leaves no contact detail anywhere, keeps the invoices, and is logged', async ({
  server,
  admin,
}) => {
  const { store } = server.sandbox;
  const people = store
    .all('customers')
    .slice(0, 12)
    .filter(({ id }) => !ordersOf(store, id).some(isOpen));
  expect(people.length).toBeGreaterThan(4);

  for (const { id, email, phone } of people) {
    const documents = () =>
      ordersOf(store, id).map(({ invoiceNumber, billing, lines }) => [
        invoiceNumber,
        billing,
        lines,
      ]);
    const before = documents();
    expect((await erase(admin, id)).status).toBe(204);

    const holders = Object.keys(collectionsOf(AREAS)).filter((name) => {
      const text = JSON.stringify(store.all(name));
      return [email, phone].some((mark) => mark && text.includes(`"${mark}"`));
    });
    expect(holders, email).toEqual([]);
    expect(documents()).toEqual(before);
    expect(store.all('logs').at(-1)).toMatchObject({
      type: 'eraseCustomer',
      dataIdentifier: `customers/${id}`,
    });
  }
  expect((await erase(admin, people[0].id)).status).toBe(409);
});

test('a customer with an open order is not erased', async ({ server, admin }) => {
  const { customer } = server.findOrder({ status: 'waiting-payment' });
  expect((await erase(admin, customer.id)).status).toBe(409);
  expect(server.sandbox.store.get('customers', customer.id).email).toBe(customer.email);
});
