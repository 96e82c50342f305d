import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { extractText } from 'unpdf';
import { expect, onTestFinished } from 'vitest';

import { test } from '../../test-fixtures';
import { startTestServer, TEST_NOW } from '../../testing';

const reason = 'Výpadek';
const orderOf = async ({ send }, { id }) => (await send('GET', `/api/orders/${id}`)).body;
const act = ({ send }, { id }, action, body) => send('POST', `/api/orders/${id}/${action}`, body);
const incomeOf = async ({ send }) =>
  (await send('GET', '/statistics/validation/requests-stats/v1/statistics/general/bottom-tiles'))
    .body.income.today.czk;

async function pdfOf({ accessToken }, server, link) {
  const answer = await fetch(server.url + link, {
    headers: { Authorization: `Bearer ${accessToken}` },
  });
  return (await extractText(await answer.arrayBuffer(), { mergePages: true })).text;
}

/** A paid order of 990 Kč without VAT, with its commission in this state. */
function orderWithCommission(server, state) {
  const { store } = server.sandbox;
  const conversion = store
    .all('conversions')
    .findLast((one) => one.state === state && one.base === 990 && one.currencyCode === 'CZK');
  return { conversion, order: store.get('orders', conversion.orderId) };
}

test('refunds in parts add up to the invoice, in income and in the commission', async ({
  server,
  admin,
}) => {
  const { order, conversion } = orderWithCommission(server, 'pending');
  const commission = () => server.sandbox.store.get('conversions', conversion.id);
  const income = await incomeOf(admin);

  await act(admin, order, 'refunds', { amount: 100, reason });
  expect(commission()).toMatchObject({ base: 907.36, state: 'pending' });
  expect((await act(admin, order, 'refunds', { amount: 1097.91, reason })).status).toBe(422);
  await act(admin, order, 'refunds', { amount: 1097.9, reason, endsGrants: true });

  const refunded = await orderOf(admin, order);
  expect(refunded).toMatchObject({
    invoiceNumber: order.invoiceNumber,
    refundedAmount: 1197.9,
    corrections: [
      { number: 'D202600002', priceWithoutVat: -82.64, priceWithVat: -100 },
      { number: 'D202600003', priceWithoutVat: -907.36, priceWithVat: -1097.9 },
    ],
  });
  expect(commission().state).toBe('rejected');
  expect(await incomeOf(admin)).toBeCloseTo(income - 990);
  expect(
    server.sandbox.store.all('tariffs').find(({ orderId }) => orderId === order.id).validTo,
  ).toBe(TEST_NOW.toISOString());
  expect(await pdfOf(admin, server, refunded.corrections[0].link)).toMatch(
    new RegExp(
      `Opravný daňový doklad D202600002[^]*Opravuje fakturu ${order.invoiceNumber}. Důvod: Výpadek`,
    ),
  );
});

test('a commission that was paid out is offset by a negative one', async ({ server, admin }) => {
  const { order, conversion } = orderWithCommission(server, 'paid');
  await act(admin, order, 'refunds', { amount: 1197.9, reason });
  expect(
    server.sandbox.store.all('conversions').filter(({ orderId }) => orderId === order.id),
  ).toMatchObject([
    conversion,
    { state: 'approved', base: -990, commission: -conversion.commission },
  ]);
});

test('a corrected invoice stays as it was issued, and income does not move', async ({
  server,
  admin,
}) => {
  const order = server.findOrder({ status: 'done', currencyCode: 'CZK' });
  const [issued, income] = [await pdfOf(admin, server, order.invoiceLink), await incomeOf(admin)];
  const correct = (change) =>
    act(admin, order, 'reissue-invoice', { billing: { ...order.billing, ...change }, reason });

  const refused = await correct({ country: 'SK', dic: 'SK2020123456' });
  expect(refused.body.errors[0].code).toBe('vat_changes');
  await correct({ name: 'Nové jméno s.r.o.' });

  const { corrections, invoiceLink, invoiceNumber } = await orderOf(admin, order);
  expect(await pdfOf(admin, server, corrections[0].link)).toBe(issued);
  expect(corrections[1]).toMatchObject({ corrects: order.invoiceNumber, billing: order.billing });
  expect(await pdfOf(admin, server, invoiceLink)).toMatch(
    new RegExp(`${invoiceNumber}[^]*Nové jméno`),
  );
  expect(invoiceNumber).not.toBe(order.invoiceNumber);
  expect(await incomeOf(admin)).toBe(income);
});

test('a state file from before part payments opens with its paid orders whole', async ({
  server,
}) => {
  const folder = mkdtempSync(join(tmpdir(), 'validesk-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const stateFile = join(folder, 'state.json');
  const order = server.findOrder({ status: 'done', paymentMethod: 'transfer' });
  writeFileSync(stateFile, JSON.stringify({ version: 1, collections: { orders: [order] } }));

  const opened = await startTestServer({ stateFile });
  onTestFinished(opened.close);
  const admin = await opened.signIn();
  expect(await orderOf(admin, order)).toMatchObject({
    ...JSON.parse(JSON.stringify(order)),
    paidAmount: order.priceWithVat,
    refundedAmount: 0,
  });
  expect(JSON.parse(readFileSync(stateFile, 'utf8')).collections.transfers).toEqual([]);
});
