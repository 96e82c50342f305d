import { expect, test } from 'vitest';

import { isOverdue, paymentHashOf, paymentTime, paymentToConfirm } from './orders';

test('an open order is overdue from the day after its due day in Prague', () => {
  const order = { status: 'waiting-payment', dueAt: '2026-07-14T22:30:00Z' };
  expect(['2026-07-15', '2026-07-16'].map((today) => isOverdue(order, today))).toEqual([
    false,
    true,
  ]);
  expect(isOverdue({ ...order, status: 'done' }, '2026-07-16')).toBe(false);
});

test.each([
  ['2026-07-20', '2026-07-20T07:00:00.000Z'],
  ['2026-07-15', '2026-07-15T10:00:00.000Z'],
  ['2026-07-10', '2026-07-10T14:08:00.000Z'],
])('a payment on %s is sent as %s, never before its order', (day, instant) => {
  const order = { createdAt: '2026-07-10T14:08:00Z' };
  expect(paymentTime(order, day, new Date('2026-07-20T07:00:00Z')).toISOString()).toBe(instant);
});

test('the payment to confirm is the one that waits, or else the last', () => {
  const [waiting, failed] = [{ status: 'pending' }, { status: 'failed' }];
  expect(paymentToConfirm({ payments: [waiting, failed] })).toBe(waiting);
  expect(paymentToConfirm({ payments: [failed] })).toBe(failed);
  expect(paymentToConfirm({})).toBeUndefined();
});

test.each([
  [{ payments: [{ status: 'pending', hash: 'a' }], hash: 'b' }, 'a'],
  [{ payments: [], hash: 'b' }, 'b'],
  [{ paymentHash: 'c' }, 'c'],
  [{ paymentHash: 'c', cartHash: 'd' }, undefined],
  [{ paymentHash: '', hashtag: 'e' }, undefined],
])('the payment hash of %j is %s', (order, hash) => {
  expect(paymentHashOf(order)).toBe(hash);
});
