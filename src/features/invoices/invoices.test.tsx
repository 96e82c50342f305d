import { expect, test } from 'vitest';

import { choose, click } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { fail, intercept, server } from '@/testing/network';
import { rowLinks } from '@/testing/orders';
import { orderPath, ORDERS } from '@/testing/paths';
import {
  button,
  card,
  column,
  dialog,
  link,
  role,
  rowChecks,
  rows,
  rowsWith,
  select,
  views,
} from '@/testing/queries';
import { address, reload, renderRoute, visit } from '@/testing/render-route';

const INVOICES = '/validation/orders/invoices';

test('payments lists the latest first, with what arrived and who confirmed it', async () => {
  const { id, number, payments, variableSymbol } = server.findOrder({
    status: 'waiting-payment',
    currencyCode: 'CZK',
  });
  const { send } = await server.signIn('billing');
  await send('PATCH', '/api/mark-payment-as-paid', {
    orderId: id,
    hash: payments[0].hash,
    amount: 100.5,
  });

  await renderRoute('/validation/orders/payments');
  expect(rows()[0]).toHaveText(
    new RegExp(
      `^20\\. 7\\. 2026${number}.+100,50\\sKčTransfer${variableSymbol}ReceivedMarkéta Šimková$`,
    ),
  );
  await click(link(/^Awaited/, views()));
  expect(rowsWith('Pending')).toHaveLength(10);
});

test('a ZIP with a PDF missing is not saved, and an empty month says so', async () => {
  allowErrors(/503/);
  fail(/\/api\/documents\//);
  await renderRoute(INVOICES);
  await click(button('Download a month'));
  expect(select('Month')).toHaveValue('2026-06');
  await click(button('Download ZIP'));
  expect(role('alert', undefined, dialog())).toContainText(
    /Nothing was saved\. (ZF)?2026\d+: The server failed/,
  );
  await choose(select('Month'), '1/2022');
  await click(button('Download ZIP'));
  expect(role('alert', undefined, dialog())).toContainText('That month has no such documents.');
});

test('overdue orders are reminded in bulk, once', async () => {
  await renderRoute(`${ORDERS}?overdue=yes`);
  for (const index of [0, 1]) await click(rowChecks()[index]);
  await click(button('Send reminders'));
  await click(button('Send reminders (2)', dialog()));
  expect(dialog()).toContainText('Done: 2');
  expect(server.sandbox.store.all('emails').slice(-2)).toMatchObject([
    { template: 'reminder' },
    { template: 'reminder' },
  ]);

  await reload();
  await click(rowLinks()[0]);
  expect(role('region', 'Timeline')).toContainText(/Last reminded.?20\. 7\. 2026/);
  expect(button('Send a reminder')).toBeBlocked();
});

test.for(['default', 'documented'])(
  'under %s, a cancelled proforma is marked and left out of the totals',
  async (scenario) => {
    allowErrors(/404/);
    const { store } = server.sandbox;
    const [live, canceled] = ['waiting-payment', 'canceled'].map((status) =>
      server.findOrder({ status, paymentMethod: 'transfer', currencyCode: 'CZK' }),
    );
    store.replaceAll('orders', [canceled, { ...live, priceWithoutVat: 777 }]);
    await renderRoute(INVOICES, { scenario });

    expect(rowsWith(canceled.proformaNumber)).toContainText(['Cancelled proforma']);
    expect(rowsWith('Cancelled proforma')).toHaveLength(1);
    expect(column('Documents', card('Totals'))).toHaveText(['1']);
    expect(column('Without VAT', card('Totals'))).toHaveText(['777 Kč']);
  },
);

test('marking a card order as paid warns that it becomes a transfer', async () => {
  await renderRoute(orderPath(server.findOrder({ status: 'new', paymentMethod: 'card' })));
  await click(button('Mark as paid'));
  expect(dialog()).toContainText('recorded and invoiced as paid by transfer');
});

test('a month goes by tax date, takes credit notes off, and survives a change of tab', async () => {
  const { store } = server.sandbox;
  const order = server.findOrder({ status: 'done', currencyCode: 'CZK', priceWithoutVat: 990 });
  const [paidAt, invoiceIssuedAt] = ['2026-06-30T10:00:00.000Z', '2026-07-02T10:00:00.000Z'];
  store.replaceAll('orders', [
    { ...order, paidAt, invoiceIssuedAt, proformaNumber: null },
    { ...order, id: order.id + 1, paidAt: invoiceIssuedAt, proformaNumber: null },
  ]);
  const { send } = await server.signIn();
  await send('POST', `/api/orders/${order.id}/refunds`, { amount: 121, reason: 'Outage' });

  await renderRoute(`${INVOICES}?month=2026-06`);
  await click(link(/^Invoices/, views()));
  expect(address()).toContain('month=2026-06');
  expect(column('Without VAT', card('Totals'))).toHaveText(['990 Kč']);

  await visit(`${INVOICES}?month=2026-07`);
  expect(column('Without VAT', card('Totals'))).toHaveText(['-100 Kč', '990 Kč', '890 Kč']);
});

test('on a server without tax dates, a month goes by the date of issue, and says so', async () => {
  intercept(/\/api\/invoices\?/, async (request, next) => {
    const url = request.url.replace(/&filter[^&=]*tax[^&]*/g, '');
    const page = await (await next(new Request(url, { headers: request.headers }))).json();
    return Response.json({
      ...page,
      data: page.data.map((row) => ({ ...row, taxDate: undefined })),
    });
  });
  await renderRoute(`${INVOICES}?month=2026-03`);
  expect(role('main')).toContainText('a month goes by the date of issue');
  expect(column('Issued')).toHaveText(Array(10).fill(/\. 3\. 2026/));
});
