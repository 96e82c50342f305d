import { expect } from 'vitest';

import { addOrders } from '@/testing/transfers';

import { test } from '../../test-fixtures';
import { TEST_NOW } from '../../testing';

const reason = 'Test';

function actions(server, { send }) {
  const { store } = server.sandbox;
  const post = async (path, body) => (await send('POST', `/api${path}`, body)).body?.code;
  async function book(amount, currencyCode = 'CZK') {
    const transfer = { bankReference: `ref${amount}`, bookedAt: TEST_NOW, variableSymbol: '77' };
    await post('/admin/transfers', { transfers: [{ ...transfer, amount, currencyCode }] });
    return `/admin/transfers/${store.all('transfers').at(-1).id}`;
  }
  const firstHash = ({ id }) => store.get('orders', id).payments.find(({ paidAt }) => paidAt).hash;
  return { store, post, book, firstHash };
}

test('a reversed transfer is not returned as well, whichever comes first', async ({
  server,
  admin,
}) => {
  const { store, post, book } = actions(server, admin);
  const repayments = store.all('repayments');
  const frozen = await book(100);
  await book(-100);
  expect(await post(`${frozen}/return`, { reason })).toBe('being_reversed');

  await post(`${await book(200)}/return`, { reason });
  expect(store.all('repayments')).toHaveLength(repayments.length + 1);
  await post(`${await book(-200)}/accept-reversal`);
  expect(store.all('repayments')).toEqual(repayments);
});

test('an order that its other payments cover stays paid when one is moved', async ({
  server,
  admin,
}) => {
  const { store, post, firstHash } = actions(server, admin);
  const [{ order }] = addOrders(server, 1);
  await post(`/orders/${order.id}/payments`, { amount: 100 });
  const { hash } = order.payments[0];
  await admin.send('PATCH', '/api/mark-payment-as-paid', {
    orderId: order.id,
    hash,
    amount: 1197.9,
  });
  await post(`/orders/${order.id}/move-payment`, { hash: firstHash(order), reason });
  expect(store.get('orders', order.id).status).toBe('done');
  expect(store.get('orders', order.id).corrections).toBeUndefined();
  expect(store.all('transfers').at(-1).amount).toBe(100);
});

test("a converted payment moves in its transfer's currency", async ({ server, admin }) => {
  const { store, post, book, firstHash } = actions(server, admin);
  const [{ order: right }] = addOrders(server, 1);
  const wrong = server.findOrder({ status: 'waiting-payment', currencyCode: 'EUR' });
  await post(`${await book(1197.9)}/match`, { shares: [{ orderId: wrong.id, amount: 5 }] });
  await post(`/orders/${wrong.id}/move-payment`, {
    hash: firstHash(wrong),
    toOrderId: right.id,
    reason,
  });
  expect(store.get('orders', right.id).status).toBe('done');
});

test('a write-off is of the amount that staff saw, and its plan starts no earlier', async ({
  server,
  admin,
}) => {
  const { store, post } = actions(server, admin);
  const [{ order }] = addOrders(server, 1);
  store.replaceAll('tariffs', []);
  await post(`/orders/${order.id}/payments`, { amount: 1000, paidAt: order.createdAt });
  expect(await post(`/orders/${order.id}/write-off`, { reason, amount: 10 })).toBe(
    'amount_changed',
  );
  await post(`/orders/${order.id}/write-off`, { reason, amount: 197.9 });
  expect(store.all('tariffs')).toMatchObject([{ validFrom: TEST_NOW.toISOString() }]);
});
