import Papa from 'papaparse';
import { readSheet } from 'read-excel-file/node';

import {
  button,
  card,
  download,
  expectSettled,
  fail,
  hold,
  ORDERS,
  rowChecks,
  useCzech,
} from '../support/helpers';
import { expect, test } from '../support/test';

const SECOND_PAGE = /limit=1000&offset=[1-9]/;

const dialog = (page) => page.getByRole('dialog', { name: 'Export' });
const start = (page) => button(dialog(page), /^Export/);
const readCsv = ({ content }) =>
  Papa.parse(content.toString(), { header: true, skipEmptyLines: true }).data;

async function openExport(page, path, ...choices) {
  await page.goto(path);
  await button(page, 'Export').click();
  for (const choice of choices) await dialog(page).getByLabel(choice).check();
}

function plantAwkwardOrder({ sandbox: { store } }) {
  const order = store.get('orders', 1500);
  store.update('orders', 1500, {
    createdAt: '2026-07-14T22:30:00.000Z',
    customer: { id: 1, name: 'Žluťoučký; "kůň"', phone: '+420777123456' },
    project: { id: 1, name: '=1+1' },
    billing: { ...order.billing, ic: '00006947' },
    priceWithoutVat: -20,
    priceWithVat: 1197.9,
  });
}

test('XLSX has every match, real dates and numbers, and text as it was typed', async ({
  page,
  server,
}) => {
  plantAwkwardOrder(server);
  const writers = [];
  page.on('request', (request) => request.url().includes('writer') && writers.push(request));
  await openExport(page, ORDERS, 'Include hidden columns');
  await expect(dialog(page)).toContainText('1 500 rows match');
  expect(writers).toEqual([]);

  const file = await download(page, start(page));
  const [headers, ...rows] = await readSheet(file.content);
  expect([file.name, rows.length, writers.length]).toEqual(['orders-2026-07-20.xlsx', 1500, 1]);
  expect(
    Object.fromEntries(headers.map((header, index) => [header, rows[0][index]])),
  ).toMatchObject({
    // A sheet holds a date as a fraction of days, which the reader rounds down.
    Created: new Date('2026-07-15T00:29:59.999Z'),
    Customer: 'Žluťoučký; "kůň"',
    Phone: '+420777123456',
    'Company ID': '00006947',
    Project: '=1+1',
    'Total without VAT': -20,
  });
  await expect(dialog(page)).toBeHidden();
});

test('CSV follows the language, and no text becomes a formula', async ({ page, server }) => {
  plantAwkwardOrder(server);
  const path = `${ORDERS}?search=OBJ-101500&columns=created,customer,phone,ic,project,total,gross`;
  // These two are second lines of the chosen columns.
  const below = { paymentMethod: 'card', variableSymbol: '077' };
  const currency = server.sandbox.store.update('orders', 1500, below).currencyCode;
  await openExport(page, path, 'CSV');
  expect((await download(page, start(page))).content.toString()).toBe(
    '\ufeffNumber,Created,Customer,Phone,Company ID,Project,Total without VAT,Total with VAT,Currency,Method,Var. symbol\r\n' +
      `OBJ-101500,2026-07-15 00:30,"Žluťoučký; ""kůň""","\t+420777123456","\t00006947","\t=1+1",-20,1197.9,${currency},Card,"\t077"\r\n`,
  );

  await useCzech(page);
  await openExport(page, path, 'CSV');
  expect((await download(page, start(page))).content.toString()).toBe(
    '\ufeffČíslo;Vytvořeno;Zákazník;Telefon;IČO;Projekt;Celkem bez DPH;Celkem s DPH;Měna;Úhrada;Var. symbol\r\n' +
      `OBJ-101500;15.07.2026 00:30;"Žluťoučký; ""kůň""";"\t+420777123456";"\t00006947";"\t=1+1";-20;1197,9;${currency};Kartou;"\t077"\r\n`,
  );
});

test('an export follows the filter and the sort, or the selection', async ({ page, server }) => {
  await openExport(page, `${ORDERS}?status=canceled&sort=number&order=asc&page=2`, 'CSV');
  const canceled = server.sandbox.store
    .all('orders')
    .filter(({ status }) => status === 'canceled')
    .map(({ number }) => number);
  expect(readCsv(await download(page, start(page))).map((row) => row.Number)).toEqual(canceled);

  await rowChecks(page).first().check();
  await button(page, 'Next page').click();
  await expect(page).toHaveURL(/page=3/);
  await expectSettled(page);
  await rowChecks(page).first().check();
  await button(card(page, 'Selection'), 'Export').click();
  await dialog(page).getByLabel('CSV').check();
  expect(readCsv(await download(page, start(page))).map((row) => row.Number)).toEqual([
    canceled[10],
    canceled[20],
  ]);
});

test('progress shows, and a row that arrives meanwhile doubles nothing', async ({
  page,
  server,
}) => {
  const secondPage = await hold(page, SECOND_PAGE);
  await openExport(page, ORDERS, 'CSV');
  const saved = download(page, start(page));
  await expect(
    dialog(page).getByRole('progressbar', { name: /Read 1.000 of 1.500/ }),
  ).toBeVisible();
  server.sandbox.store.insert('orders', (id) => ({
    ...server.findOrder({}),
    id,
    number: 'OBJ-NEW',
  }));
  secondPage.release();

  const numbers = readCsv(await saved).map((row) => row.Number);
  expect([numbers.length, new Set(numbers).size]).toEqual([1500, 1500]);
});

test('a failed page or Cancel saves no file', async ({ page, allowErrors }) => {
  allowErrors(/503/);
  const files = [];
  page.on('download', (file) => files.push(file));
  const recover = await fail(page, SECOND_PAGE);
  await openExport(page, ORDERS, 'CSV');
  await start(page).click();
  await expect(dialog(page).getByRole('alert')).toContainText(
    'No file was saved. The server failed (error 503).',
  );

  await recover();
  const secondPage = await hold(page, SECOND_PAGE);
  await start(page).click();
  await secondPage.arrived;
  await button(dialog(page), 'Cancel').click();
  await Promise.all([page.waitForResponse(SECOND_PAGE), secondPage.release()]);
  await expect.poll(() => page.workers()).toEqual([]);
  expect(files).toEqual([]);
});
