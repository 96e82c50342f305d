import { extractText } from 'unpdf';
import { describe, expect } from 'vitest';

import { test } from '../../test-fixtures';

const pay = (admin, order, extra = {}) =>
  admin.send('PATCH', '/api/mark-payment-as-paid', {
    orderId: order.id,
    hash: order.payments[0].hash,
    ...extra,
  });
const list = async (admin, query) => (await admin.send('GET', `/api/orders?${query}`)).body;

describe('paying', () => {
  test('issues the next invoice and grants the plan once, however many ask at once', async ({
    server,
    admin,
  }) => {
    const order = server.findOrder({
      status: 'waiting-payment',
      type: 'plan',
      priceWithoutVat: 990,
    });
    const numbers = server.sandbox.store
      .all('orders')
      .map(({ invoiceNumber }) => Number(invoiceNumber));
    const tariffs = async () =>
      (await admin.send('GET', `/api/admin/projects/${order.project.id}`)).body.project
        .projectProducts;
    const before = await tariffs();

    const answers = await Promise.all([pay(admin, order), pay(admin, order), pay(admin, order)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([204, 409, 409]);

    expect((await admin.send('GET', `/api/orders/${order.id}`)).body).toMatchObject({
      status: 'done',
      paidAt: '2026-07-20T10:00:00.000Z',
      invoiceNumber: String(Math.max(...numbers) + 1),
      payments: [{ status: 'paid', amount: 1197.9, confirmedBy: 'Alena Králová' }],
    });
    const [granted, ...others] = (await tariffs()).slice(before.length);
    expect(others).toEqual([]);
    expect(granted.orderId).toBe(order.id);
    expect((Date.parse(granted.validTo) - Date.parse(granted.validFrom)) / 86_400_000).toBe(31);
  });

  test('grants a package’s credits once', async ({ server, admin }) => {
    const order = server.findOrder({ status: 'waiting-payment', priceWithoutVat: 1000 });
    const credits = async () =>
      (await admin.send('GET', `/api/api-project/${order.project.id}/wallet`)).body.credits;
    const before = await credits();
    await pay(admin, order);
    await pay(admin, order);
    expect(await credits()).toBe(before + 1000);
  });

  test('with bad input names the field and changes nothing', async ({ server, admin }) => {
    const order = server.findOrder({ status: 'waiting-payment' });
    const mistakes = [
      { hash: 'other' },
      { paidAt: '2026-07-20T22:00:00Z' },
      { paidAt: '2020-01-01T00:00:00Z' },
      { paidAt: 'soon' },
      { amount: 0 },
      { orderId: '1' },
    ];
    for (const mistake of mistakes) {
      const { status, body } = await pay(admin, order, mistake);
      expect([status, body.errors.map(({ field }) => field)]).toEqual([422, Object.keys(mistake)]);
    }
    expect(server.sandbox.store.get('orders', order.id)).toBe(order);
  });
});

test('a closed order can be neither paid nor cancelled', async ({ server, admin }) => {
  for (const status of ['done', 'canceled', 'chargeback']) {
    const order = server.findOrder({ status });
    expect((await pay(admin, order)).status).toBe(409);
    expect((await admin.send('PATCH', `/api/mark-order-as-canceled/${order.id}`)).status).toBe(409);
  }
});

test('an unknown or malformed id is 404, and a body that is not JSON is 400', async ({
  server,
  admin,
}) => {
  for (const id of ['999999', 'abc', '0', '1.5'])
    expect((await admin.send('GET', `/api/orders/${id}`)).status).toBe(404);
  const response = await fetch(`${server.url}/api/auth/login`, { method: 'POST', body: '{' });
  expect(response.status).toBe(400);
});

describe('the list', () => {
  test('pages without losing or doubling a row, in every order', async ({ admin }) => {
    for (const sort of ['createdAt', 'customer', 'dueAt', 'status']) {
      const pages = await Promise.all(
        [0, 1000].map((offset) =>
          list(admin, `sort=${sort}&order=desc&limit=1000&offset=${offset}`),
        ),
      );
      expect(new Set(pages.flatMap(({ data }) => data.map(({ id }) => id))).size).toBe(1500);
    }
  });

  test('puts missing values last in both directions', async ({ admin }) => {
    for (const order of ['asc', 'desc'])
      expect((await list(admin, `sort=dueAt&order=${order}`)).data[0].dueAt).not.toBeNull();
  });

  test('filters in both styles', async ({ server, admin }) => {
    const expected = server.sandbox.store
      .all('orders')
      .filter(({ status, seen }) => status === 'done' && !seen).length;
    expect(expected).toBeGreaterThan(0);
    for (const query of [
      'filter[status]=done&filter[seen]=false',
      'filter_status=done&filter_seen=false',
    ]) {
      expect((await list(admin, query)).pagination).toEqual({
        offset: 0,
        limit: 10,
        totalCount: expected,
      });
    }
  });

  test('searches words in any order, without case or accents', async ({ admin }) => {
    const { data } = await list(admin, 'search=00006947 DVORAK jiri');
    expect(new Set(data.map(({ customer }) => customer.name))).toEqual(new Set(['Jiří Dvořák']));
  });

  test('refuses a bad query by name', async ({ admin }) => {
    const { errors } = await list(admin, 'limit=0&sort=mood&filter[seen]=maybe');
    expect(errors.map(({ field }) => field)).toEqual(['limit', 'sort', 'filter.seen']);
  });
});

test('a reverse-charge invoice is a PDF with Slovak letters, for those who manage orders', async ({
  server,
  admin,
}) => {
  const order = server.sandbox.store
    .all('orders')
    .find(({ customer, status }) => customer.id === 4 && status === 'done');
  const { response } = await admin.send('GET', order.invoiceLink);
  const { text } = await extractText(await response.arrayBuffer(), { mergePages: true });
  for (const part of ['Obuv Kováč s.r.o.', order.billing.dic, 'Daň odvede zákazník', '€'])
    expect(text).toContain(part);

  expect((await server.request('GET', order.invoiceLink)).status).toBe(401);
  expect((await (await server.signIn('support')).send('GET', order.invoiceLink)).status).toBe(403);
});

async function textOfPdf(admin, link) {
  const { response } = await admin.send('GET', link);
  const { text } = await extractText(await response.arrayBuffer(), { mergePages: true });
  return text.replace(/\s+/g, ' ');
}

test('a card order that staff mark as paid is invoiced as paid by transfer', async ({
  server,
  admin,
}) => {
  const order = server.findOrder({ status: 'new', paymentMethod: 'card' });
  await pay(admin, order, { bankReference: '26871234567' });
  const paid = server.sandbox.store.get('orders', order.id);

  expect(paid).toMatchObject({ paymentMethod: 'transfer', payments: [{ method: 'transfer' }] });
  expect(await textOfPdf(admin, paid.invoiceLink)).toContain('Způsob úhrady: převodem');
  const byCard = server.findOrder({ status: 'done', paymentMethod: 'card' });
  expect(await textOfPdf(admin, byCard.invoiceLink)).toContain('Způsob úhrady: kartou');
});

test("a cancelled order's proforma says so, and asks for nothing", async ({ server, admin }) => {
  const { id, proformaLink, proformaNumber } = server.findOrder({ status: 'waiting-payment' });
  const demands = /k úhradě|splatnosti|IBAN|QR Platba/g;
  expect((await textOfPdf(admin, proformaLink)).match(demands)).toHaveLength(4);

  await admin.send('PATCH', `/api/mark-order-as-canceled/${id}`);
  const text = await textOfPdf(admin, proformaLink);
  expect(text).toContain(`STORNO – Zálohová faktura ${proformaNumber}`);
  expect(text).not.toMatch(demands);
});

test("an invoice has the supplier's VAT id and, in EUR, the VAT in CZK", async ({
  server,
  admin,
}) => {
  const { id, invoiceLink } = server.findOrder({ status: 'done', currencyCode: 'CZK' });
  const inCrowns = await textOfPdf(admin, invoiceLink);
  expect(inCrowns).toMatch(/Dodavatel .* IČO: 12345679 DIČ: CZ12345679 Odběratel/);
  expect(inCrowns).not.toContain('Kurz');

  server.sandbox.store.update('orders', id, {
    currencyCode: 'EUR',
    currencySign: '€',
    priceWithoutVat: 39.6,
    priceWithVat: 47.92,
    lines: [{ productCode: 'web', priceWithoutVat: 39.6, priceWithVat: 47.92 }],
  });
  expect(await textOfPdf(admin, invoiceLink)).toContain(
    'Kurz: 1 € = 24,50 Kč Základ daně v Kč: 970,20 Kč DPH v Kč: 203,84 Kč',
  );
});
