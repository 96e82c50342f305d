import { expect, test } from 'vitest';

import { click, upload } from '@/testing/actions';
import { hold, intercept, server } from '@/testing/network';
import { IMPORT } from '@/testing/paths';
import { allByRole, button, byText, card, rows } from '@/testing/queries';
import { renderRoute } from '@/testing/render-route';
import { writeFioJson, writeMt940, zipOf } from '@/testing/statement-files';
import { groups, toReview, uploadStatement, uploadTransfers } from '@/testing/statements';
import { addOrders, BANK_DAY } from '@/testing/transfers';

/** Transfers whose symbols no open order has. The first names a cancelled order. */
const strangers = (count) =>
  Array.from({ length: count }, (_, index) => ({
    day: BANK_DAY,
    minorAmount: 100,
    symbol: index === 0 ? server.findOrder({ status: 'canceled' }).variableSymbol : `99000${index}`,
    name: '',
    message: '',
  }));

test('several files are one import, which names their banks, formats and what was not read', async () => {
  const [first, second] = addOrders(server, 2);
  await renderRoute(IMPORT, { account: 'billing' });
  await upload([
    new File([writeFioJson([first])], 'fio.json'),
    new File([zipOf({ 'day.sta': writeMt940([second]), 'day.pdf': '%PDF-1.7' })], 'day.zip'),
  ]);
  expect(card('Statement')).toContainText('Fio banka, Česká spořitelna');
  expect(card('Statement')).toContainText('JSON, MT940');
  expect(byText(/^day\.pdf: This is a PDF/)).toBeVisible();
  expect(rows(card('Exact'))).toContainText(['fio.json', 'day.sta']);
  await click(button('Confirm 2 payments'));
  expect(groups()).toHaveText(['Exact (0)', 'To review (0)', 'Already imported (2)']);
});

test('ambiguous dates get one question for the whole file', async () => {
  const [first, second] = addOrders(server, 2);
  await renderRoute(IMPORT, { account: 'billing' });
  await uploadStatement(
    `Date,Amount,VS\n07/11/2026,1197.90,${first.symbol}\n07/12/2026,1197.90,${second.symbol}`,
  );
  expect(button('Day first (7. 11. 2026)')).toBeVisible();
  await click(button('Month first (11. 7. 2026)'));
  expect(rows(card('Exact'))).toContainText(['11. 7. 2026', '12. 7. 2026']);
});

test('unknown symbols are searched for only while that takes fewer calls than the closed orders’ pages', async () => {
  // Three pages of paid orders, and one of cancelled ones.
  addOrders(server, 2500 - server.sandbox.store.all('orders').length, { status: 'done' });
  const searches = [];
  intercept(/search=99000/, (request, next) => {
    searches.push(request.url);
    return next(request);
  });
  await renderRoute(IMPORT, { account: 'billing' });

  await uploadTransfers(strangers(5));
  expect(toReview()[0]).toContainText('The order is cancelled.');
  expect(searches).toHaveLength(0);

  await uploadTransfers(strangers(4));
  expect(toReview()[0]).toContainText('The order is cancelled.');
  expect(searches).toHaveLength(3);
});

test('the search shows its count, and Cancel ends the import', async () => {
  const { release } = hold(/search=990001/);
  await renderRoute(IMPORT, { account: 'billing' });
  await uploadTransfers(strangers(2));
  expect(byText('Looking up symbols: 1 of 2')).toBeVisible();
  await click(button('Cancel'));
  await release();
  expect(button('Choose a file')).toBeVisible();
  expect(allByRole('region', 'To review')).toHaveLength(0);
});
