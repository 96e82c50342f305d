import { unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';

import { dayOf } from '@/lib/dates';
import { formatMoney, sumMoney } from '@/lib/money';

import {
  button,
  card,
  detail,
  dialog,
  download,
  fail,
  orderPath,
  pdfText,
  row,
} from '../support/helpers';
import { expect, test } from '../support/test';

const INVOICES = '/validation/orders/invoices';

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
    [
      ...issued.flatMap(({ invoiceNumber }) => [
        `fa_${invoiceNumber}.pdf`,
        `isdoc/fa_${invoiceNumber}.isdoc`,
      ]),
      'summary.xlsx',
    ].sort(),
  );
  const [documents, byRate] = await readWorkbook(Buffer.from(files['summary.xlsx']));
  const net = sumMoney(crowns.map(({ priceWithoutVat }) => priceWithoutVat));
  expect(documents.data).toHaveLength(issued.length + 1);
  expect(byRate.data[1].slice(0, 3)).toEqual(['CZK', 21, net]);
  expect(await pdfText({ content: files[`fa_${issued[0].invoiceNumber}.pdf`] })).toContain(
    issued[0].number,
  );
});

test('only an unpaid order shows how to pay, on its page and its proforma', async ({
  page,
  server,
}) => {
  await page.goto(orderPath(server.findOrder({ status: 'waiting-payment', currencyCode: 'CZK' })));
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

test('a batch for the bank downloads in the format of its currency', async ({ page, server }) => {
  const { id } = server.findOrder({ status: 'done', currencyCode: 'EUR' });
  const refund = { amount: 5, reason: 'Outage', iban: 'SK3112000000198742637541' };
  await (await server.signIn()).send('POST', `/api/orders/${id}/refunds`, refund);
  await page.goto('/validation/orders/outgoing');

  for (const [currency, file, text] of [
    ['CZK', 'batch-3.kpc', /^UHL1200726VALIDESK[^]*5 \+\r\n$/],
    ['EUR', 'batch-4.xml', /pain\.001\.001\.03[^]*SK3112000000198742637541/],
  ]) {
    await button(page, 'New batch').click();
    await page.getByLabel('Currency').selectOption(currency);
    const { name, content } = await download(page, button(page, /^Create and download/));
    expect([name, content.toString()]).toEqual([file, expect.stringMatching(text)]);
  }
});

test('a tab that is older than a deploy reloads once to write a SEPA file', async ({
  page,
  server,
  allowErrors,
}) => {
  allowErrors(/status of 404/);
  const { id } = server.findOrder({ status: 'done', currencyCode: 'EUR' });
  const refund = { amount: 5, reason: 'Outage', iban: 'SK3112000000198742637541' };
  await (await server.signIn()).send('POST', `/api/orders/${id}/refunds`, refund);
  await page.goto('/validation/orders/outgoing');
  const recover = await fail(page, /assets\/pain-/, 404);
  await button(page, 'New batch').click();
  await page.getByLabel('Currency').selectOption('EUR');
  await Promise.all([page.waitForEvent('load'), button(page, /^Create and download/).click()]);

  await recover();
  await button(page, /^Download/)
    .first()
    .click();
  const { name } = await download(page, button(dialog(page), /^Download/));
  expect(name).toBe('batch-3.xml');
});
