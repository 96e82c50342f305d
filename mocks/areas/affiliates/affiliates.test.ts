import { expect } from 'vitest';

import { ConversionState, PartnerState, PayoutState } from '@/api/generated/model';
import { DAY_MS } from '@/lib/dates';
import { sumMoney } from '@/lib/money';

import { test } from '../../test-fixtures';
import { conversionOf } from './commissions';

const BASE = '/api/admin/affiliate';

/** By action, the states that allow it. */
const TRANSITIONS = {
  partners: { approve: ['pending', 'suspended'], suspend: ['pending', 'active'] },
  conversions: { approve: ['pending'], reject: ['pending', 'approved'] },
  payouts: { approve: ['requested'], reject: ['requested', 'approved'], paid: ['approved'] },
};

test.for([
  ['partners', 'partners', PartnerState],
  ['conversions', 'conversions', ConversionState],
  ['payouts', 'payout-requests', PayoutState],
])(
  '%s refuse every illegal transition with 409',
  async ([collection, path, states], { admin, server }) => {
    for (const [action, allowed] of Object.entries(TRANSITIONS[collection])) {
      for (const state of Object.values(states)) {
        server.sandbox.store.update(collection, 1, { state });
        const { status } = await admin.send('POST', `${BASE}/${path}/1/${action}`, {
          reason: 'Why',
        });
        expect(status, `${action} from ${state}`).toBe(allowed.includes(state) ? 204 : 409);
      }
    }
  },
);

test('a paid order earns one commission, at the rate then in force, after its hold', async ({
  admin,
  server,
}) => {
  const { store } = server.sandbox;
  const order = server.findOrder({ status: 'waiting-payment', priceWithoutVat: 390 });
  store.replaceAll('referrals', [{ id: 1, customerId: order.customer.id, referrerId: 1 }]);
  const before = store.all('conversions');
  const pay = () =>
    admin.send('PATCH', '/api/mark-payment-as-paid', {
      orderId: order.id,
      hash: order.payments[0].hash,
    });

  await admin.send('PATCH', `${BASE}/partners/1`, { rate: 12.35 });
  await pay();
  await pay();
  await admin.send('PATCH', `${BASE}/partners/1`, { rate: 50 });
  const earned = { orderId: order.id, base: 390, rate: 12.35, commission: 48.17, state: 'pending' };
  expect(store.all('conversions')).toEqual([...before, expect.objectContaining(earned)]);

  const approve = async () =>
    (await server.signIn()).send('POST', `${BASE}/conversions/${before.length + 1}/approve`);
  server.advanceClock(30 * DAY_MS - 1);
  expect((await approve()).body.code).toBe('conversion_on_hold');
  server.advanceClock(1);
  expect((await approve()).status).toBe(204);
});

test('a suspended partner earns nothing', ({ server }) => {
  const { store } = server.sandbox;
  const { orderId, partnerId } = store.get('conversions', 1);
  store.update('partners', partnerId, { state: 'suspended' });
  expect(
    conversionOf(store.get('orders', orderId), {
      referrals: store.all('referrals'),
      partners: store.all('partners'),
    }),
  ).toBeUndefined();
});

test('the seeded payouts equal their conversions, and come in every state', async ({ admin }) => {
  const { body } = await admin.send('GET', `${BASE}/payout-requests?limit=1000`);
  expect(new Set(body.data.map(({ state }) => state))).toEqual(new Set(Object.values(PayoutState)));
  for (const { id } of body.data) {
    const { amount, currencyCode, conversions } = (
      await admin.send('GET', `${BASE}/payout-requests/${id}`)
    ).body;
    expect(sumMoney(conversions.map(({ commission }) => commission))).toBe(amount);
    expect(amount).toBeGreaterThanOrEqual(currencyCode === 'CZK' ? 1000 : 40);
  }
});

test('the funnel of all time agrees with the lists', async ({ admin }) => {
  const total = async (list) =>
    (await admin.send('GET', `${BASE}/${list}`)).body.pagination.totalCount;
  const { body } = await admin.send(
    'GET',
    `${BASE}/funnel?from=2000-01-01T00:00:00Z&to=2030-01-01T00:00:00Z`,
  );
  expect([body.clicks, body.registrations]).toEqual([
    await total('click-throughs'),
    await total('registrations'),
  ]);
  expect(body.paying).toBeGreaterThan(0);
  expect(await total('conversions?filter[selfReferral]=true')).toBeGreaterThan(0);
});
