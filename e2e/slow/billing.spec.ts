import { unzipSync } from 'fflate';

import { dayOf } from '@/lib/dates';
import { formatMoney, sumMoney } from '@/lib/money';

import {
  button,
  card,
  detail,
  dialog,
  download,
  fail,
  link,
  orderPath,
  ORDERS,
  pdfText,
  row,
  rowChecks,
  rowLinks,
  rows,
  select,
  views,
} from '../support/helpers';
import { expect, test } from '../support/test';

const INVOICES = '/validation/orders/invoices';

test('payments lists the latest first, with what arrived and who confirmed it', async ({
  page,
  server,
}) => {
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

  await page.goto('/validation/orders/payments');
  await expect(rows(page).first()).toHaveText(
    new RegExp(
      `^20\\. 7\\. 2026${number}.+100,50\\sKčTransfer${variableSymbol}ReceivedMarkéta Šimková$`,
    ),
  );
  await link(views(page), /^Awaited/).click();
  await expect(row(page, 'Pending')).toHaveCount(10);
});

test("a month's invoices have totals for the whole filter, and come as one ZIP", async ({
  page,
  server,
}) => {
  // The seed's first month is its smallest.
  const month = dayOf(server.sandbox.store.all('orders').find(({ paidAt }) => paidAt).paidAt).slice(
    0,
    7,
  );
  const issued = server.sandbox.store
    .all('orders')
    .filter(({ invoiceIssuedAt }) => invoiceIssuedAt && dayOf(invoiceIssuedAt).startsWith(month));
  const crowns = issued.filter(({ currencyCode }) => currencyCode === 'CZK');
  await page.goto(`${INVOICES}?kind=invoice&month=${month}`);
  await expect(row(card(page, 'Totals'), 'CZK').getByRole('cell').nth(2)).toHaveText(
    String(crowns.length),
  );
  await expect(row(card(page, 'Totals'), 'CZK').getByRole('cell').last()).toHaveText(
    formatMoney(sumMoney(crowns.map(({ priceWithVat }) => priceWithVat)), crowns[0]),
  );

  await button(page, 'Download a month').click();
  const { name, content } = await download(page, button(page, 'Download ZIP'));
  const files = unzipSync(content);
  expect(name).toBe(`invoices-${month}.zip`);
  expect(Object.keys(files).sort()).toEqual(
    issued.map(({ invoiceNumber }) => `fa_${invoiceNumber}.pdf`).sort(),
  );
  expect(await pdfText({ content: files[`fa_${issued[0].invoiceNumber}.pdf`] })).toContain(
    issued[0].number,
  );
});

test('a ZIP with a PDF missing is not saved, and an empty month says so', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/503/);
  await fail(page, '**/api/documents/**');
  await page.goto(INVOICES);
  await button(page, 'Download a month').click();
  await expect(select(page, 'Month')).toHaveValue('2026-06');
  await button(page, 'Download ZIP').click();
  await expect(dialog(page).getByRole('alert')).toContainText(
    /Nothing was saved\. 2026\d+: The server failed/,
  );
  await select(page, 'Month').selectOption('1/2022');
  await button(page, 'Download ZIP').click();
  await expect(dialog(page).getByRole('alert')).toContainText('That month has no such documents.');
});

test('only an unpaid order shows how to pay, on its page and its proforma', async ({
  page,
  server,
}) => {
  await page.goto(orderPath(server.findOrder({ status: 'waiting-payment' })));
  await expect(detail(card(page, 'Bank transfer'), 'IBAN')).toHaveText('CZ6508000000192000145399');
  await expect(page.getByRole('img', { name: 'QR Platba code' })).toBeVisible();
  expect(await pdfText(await download(page, button(page, 'Download proforma')))).toContain(
    'QR Platba',
  );

  await page.goto(orderPath(server.findOrder({ status: 'done', paymentMethod: 'transfer' })));
  expect(await pdfText(await download(page, button(page, 'Download proforma')))).not.toContain(
    'QR Platba',
  );
  await expect(card(page, 'Bank transfer')).toHaveCount(0);
});

test('overdue orders are reminded in bulk, once', async ({ page, server }) => {
  await page.goto(`${ORDERS}?overdue=yes`);
  for (const index of [0, 1]) await rowChecks(page).nth(index).check();
  await button(page, 'Send reminders').click();
  await button(dialog(page), 'Send reminders (2)').click();
  await expect(dialog(page)).toContainText('Done: 2');
  expect(server.sandbox.store.all('emails').slice(-2)).toMatchObject([
    { template: 'reminder' },
    { template: 'reminder' },
  ]);

  await page.reload();
  await rowLinks(page).first().click();
  await expect(detail(page, 'Reminded')).toHaveText('20. 7. 2026');
  await expect(button(page, 'Send a reminder')).toBeDisabled();
});

test("each to-do count is its view's total", async ({ page }) => {
  await page.goto('/dashboard');
  const todos = page.getByRole('navigation', { name: 'To do' }).getByRole('link');
  for (const [index, view] of ['Unseen', 'Overdue', 'Demos ending', 'Over limit'].entries()) {
    await expect(todos.nth(index)).toHaveText(/^[1-9]/);
    const count = parseInt(await todos.nth(index).textContent());
    await todos.nth(index).click();
    await expect(views(page).locator('[aria-current]')).toHaveText(`${view} ${count}`);
    await page.goBack();
  }
});

test.describe('for support', () => {
  test.use({ account: 'support' });

  test('the to-do strip has only projects', async ({ page }) => {
    await page.goto('/dashboard');
    await expect(page.getByRole('navigation', { name: 'To do' }).getByRole('link')).toHaveText([
      /Demos ending/,
      /Projects over limit/,
    ]);
  });
});
