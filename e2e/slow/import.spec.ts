import { addOrders, BANK_DAY } from '@/testing/transfers';

import { writeCamt } from '../../mocks/areas/orders/statements/camt';
import { download, IMPORT, link, rows } from '../support/helpers';
import { expectGroups, toReview, upload } from '../support/statements';
import { expect, test } from '../support/test';

test.use({ account: 'billing' });

test('20,000 movements meet orders on every page, in few calls and short tables', async ({
  page,
  server,
}) => {
  const exact = addOrders(server, 2500);
  const canceled = server.findOrder({ status: 'canceled' });
  const strangers = Array.from({ length: 17_500 }, (_, index) => ({
    id: String(90_000_000 + index),
    day: BANK_DAY,
    minorAmount: 100,
    symbol: index === 0 ? canceled.variableSymbol : String(index),
    name: 'Jana Dvořáková',
    message: '',
  }));
  await page.goto(IMPORT);
  await upload(page, writeCamt([...strangers, ...exact], BANK_DAY));
  await expectGroups(page, 'Exact (2 500)', 'To review (17 500)');
  await expect(rows(page)).toHaveCount(20);
  await expect(toReview(page).first()).toContainText('The order is cancelled.');
  expect(server.callsTo('listOrders').length).toBeLessThan(14);
});

test('the sandbox’s samples sort alike in every format', async ({ page, server }) => {
  addOrders(server, 44);
  await page.goto('/__sandbox');
  const samples = [];
  for (const format of ['GPC (ABO)', 'CSV', 'CAMT.053'])
    samples.push(await download(page, link(page, format)));

  for (const { content } of samples) {
    await page.goto(IMPORT);
    await upload(page, content);
    await expectGroups(page, 'Exact (40)', 'To review (7)', 'Ignored (3)');
    await expect(toReview(page)).toContainText([
      'VAT',
      'Too much',
      'in the message',
      'amount fits',
      'Other currency',
      'cancelled',
      'twice',
    ]);
  }
});
