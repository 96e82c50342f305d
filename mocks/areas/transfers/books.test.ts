import fc from 'fast-check';
import { expect } from 'vitest';

import { toMinorUnits } from '@/lib/money';

import { test } from '../../test-fixtures';
import { TEST_NOW } from '../../testing';

const KEPT = [
  'orders',
  'transfers',
  'repayments',
  'tariffs',
  'creditPackages',
  'conversions',
  'logs',
];
const TODAY = TEST_NOW.toISOString();
const reason = 'Test';

const sum = (amounts) => amounts.reduce((total, amount) => total + toMinorUnits(amount), 0);
const share = (amount, percent) => Math.max(1, Math.round(amount * percent)) / 100;

/** Each step acts through the API, and returns what the bank account gained if it was accepted. */
function stepsFor({ send }, projects) {
  const post = async (path, body, gain) =>
    (await send('POST', `/api${path}`, body)).status < 300 ? { gain } : undefined;
  let reference = 0;
  const book = (fields) =>
    post(
      '/admin/transfers',
      { transfers: [{ bankReference: `ref${++reference}`, bookedAt: TODAY, ...fields }] },
      [fields.currencyCode, fields.amount],
    );
  const owed = (order) => order.priceWithVat - order.paidAmount;
  const paid = (order) => order.payments.findLast(({ status }) => status === 'paid');

  return {
    sell: ({ pick, percent }) => {
      const { id, productId } = projects[pick % projects.length];
      const discount = percent < 50 ? { percent: percent / 3, reason } : undefined;
      const items = [{ productId, quantity: 1 + (percent % 3) }];
      return post('/orders', { projectId: id, items, discount, dueAt: TODAY });
    },
    payPart: ({ order, percent }) => {
      const amount = share(owed(order), percent);
      return post(`/orders/${order.id}/payments`, { amount }, [order.currencyCode, amount]);
    },
    markPaid: async ({ order, percent }) => {
      const amount = share(owed(order), percent + 20);
      const { hash } = order.payments.at(-1);
      const { status } = await send('PATCH', '/api/mark-payment-as-paid', {
        orderId: order.id,
        hash,
        amount,
      });
      return status < 300 ? { gain: [order.currencyCode, amount] } : undefined;
    },
    arrive: ({ order: { currencyCode, variableSymbol, priceWithVat }, percent }) =>
      book({ currencyCode, variableSymbol, amount: share(priceWithVat, 2 * percent) }),
    reverse: ({ order }) =>
      paid(order) &&
      book({
        currencyCode: order.currencyCode,
        variableSymbol: order.variableSymbol,
        amount: -paid(order).amount,
      }),
    match: ({ order, transfer }) =>
      order.currencyCode === transfer?.currencyCode &&
      post(`/admin/transfers/${transfer.id}/match`, {
        shares: [
          { orderId: order.id, amount: share(Math.min(owed(order), transfer.remaining), 100) },
        ],
      }),
    giveBack: ({ transfer }) =>
      transfer && post(`/admin/transfers/${transfer.id}/return`, { reason }),
    takeBack: ({ reversal }) => reversal && post(`/admin/transfers/${reversal.id}/accept-reversal`),
    move: ({ order, other }) =>
      paid(order) &&
      post(`/orders/${order.id}/move-payment`, {
        hash: paid(order).hash,
        toOrderId: other === order ? undefined : other.id,
        reason,
      }),
    writeOff: ({ order }) => post(`/orders/${order.id}/write-off`, { reason }),
    cancel: async ({ order }) =>
      (await send('PATCH', `/api/mark-order-as-canceled/${order.id}`)).status < 300 && {},
    refund: ({ order, percent }) => {
      const amount = share(order.paidAmount - order.refundedAmount, percent);
      const body = { amount, reason, endsGrants: percent % 2 === 0 };
      return post(`/orders/${order.id}/refunds`, body, [order.currencyCode, -amount]);
    },
    reissue: ({ order }) =>
      post(`/orders/${order.id}/reissue-invoice`, { billing: order.billing, reason }),
  };
}

test('received − returned = settled on orders + waiting in the inbox, in each currency', async ({
  server,
  admin,
}) => {
  const { store } = server.sandbox;
  const projects = ['CZK', 'EUR'].map((currencyCode) => {
    const { project, lines } = server.findOrder({ currencyCode, type: 'plan' });
    return { id: project.id, productId: lines[0].productId };
  });
  for (const name of ['orders', 'transfers', 'repayments', 'conversions', 'logs'])
    store.replaceAll(name, []);
  const start = KEPT.map((name) => [name, store.all(name)]);
  const steps = stepsFor(admin, projects);
  const list = async (path) => (await admin.send('GET', `/api${path}?limit=1000`)).body.data;
  const accepted = new Set();

  const move = fc.record({
    name: fc.constantFrom(...Object.keys(steps)),
    pick: fc.nat(50),
    percent: fc.oneof(fc.constant(100), fc.integer({ min: 1, max: 100 })),
  });
  const property = fc.asyncProperty(
    fc.array(move, { minLength: 25, maxLength: 30 }),
    async (moves) => {
      for (const [name, records] of start) store.replaceAll(name, records);
      const bank = { CZK: 0, EUR: 0 };
      for (const pick of [0, 1, 2]) await steps.sell({ pick, percent: 100 });
      let [orders, inbox] = [await list('/orders'), []];

      for (const { name, pick, percent } of moves) {
        const waiting = inbox.filter(({ state }) => state === 'waiting');
        const done = await steps[name]({
          ...{ pick, percent },
          order: orders[pick % orders.length],
          other: orders[percent % orders.length],
          transfer: waiting.find(({ amount }) => amount > 0),
          reversal: waiting.find(({ amount }) => amount < 0),
        });
        if (!done) continue;
        accepted.add(name);
        if (done.gain) bank[done.gain[0]] += toMinorUnits(done.gain[1]);

        [orders, inbox] = [await list('/orders'), await list('/admin/transfers')];
        // A reversal may drop a return that is still due, so returns are read and not tallied.
        const returns = (await list('/admin/outgoing-payments')).filter(
          ({ kind }) => kind === 'return',
        );
        for (const [currency, balance] of Object.entries(bank)) {
          const inCurrency = (rows) => rows.filter(({ currencyCode }) => currencyCode === currency);
          const settled = inCurrency(orders).flatMap((one) => [
            one.paidAmount,
            -one.refundedAmount,
          ]);
          expect(sum([...settled, ...inCurrency(inbox).map((one) => one.remaining)])).toBe(
            balance - sum(inCurrency(returns).map(({ amount }) => amount)),
          );
        }
      }

      const taxed = (await list('/invoices')).filter(({ kind }) => kind !== 'proforma');
      const sold = orders.filter(({ status }) => status === 'done');
      expect(new Set(taxed.map(({ number }) => number)).size).toBe(taxed.length);
      expect(sum(taxed.map(({ priceWithVat }) => priceWithVat))).toBe(
        sum(sold.flatMap((order) => [order.priceWithVat, -order.refundedAmount])),
      );
    },
  );

  await fc.assert(property, { seed: 18, numRuns: 20 });
  expect([...accepted].sort()).toEqual(Object.keys(steps).sort());
}, 180_000);
