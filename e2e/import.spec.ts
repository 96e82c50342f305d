import { writeXlsx, zipOf } from '@/testing/statement-files';
import { addOrders, BANK_DAY } from '@/testing/transfers';

import { writeGpc } from '../mocks/areas/orders/statements/gpc';
import { expectAccessible } from './support/axe';
import { button, IMPORT, select, title } from './support/helpers';
import { expectGroups, toReview, upload } from './support/statements';
import { expect, test } from './support/test';

test.use({ account: 'billing' });

test('40 transfers: exactly the exact ones are paid, and a second import changes nothing', async ({
  page,
  server,
}) => {
  const transfers = addOrders(server, 40);
  const exact = transfers.slice(4);
  const file = writeGpc(
    [
      { ...transfers[0], minorAmount: 99_000 },
      { ...transfers[1], minorAmount: 120_000 },
      { ...transfers[2], symbol: undefined, message: `obj ${transfers[2].symbol}` },
      { ...transfers[3], isReversal: true },
      ...exact,
    ],
    BANK_DAY,
  );
  const { store } = server.sandbox;
  const before = store.all('orders');

  await page.goto(IMPORT);
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Choose a file').click(),
  ]);
  await chooser.setFiles({
    name: 'morning.gpc',
    mimeType: 'text/plain',
    buffer: Buffer.from(file),
  });
  await expectGroups(page, 'Exact (36)', 'To review (3)', 'Ignored (1)');
  await expect(select(page, 'Currency')).toHaveValue('CZK');
  await expect(toReview(page)).toContainText([
    'Too little, by 207,90 Kč, which is the VAT.',
    'Too much, by 2,10 Kč.',
    'The symbol is only in the message.',
  ]);
  await expectAccessible(page);
  await button(page, 'Confirm 36 payments').dblclick();
  await expect(page.getByText('36 orders were marked as paid.')).toBeVisible();

  const after = store.all('orders');
  expect(after.filter((order, index) => order !== before[index])).toMatchObject(
    exact.map(({ id, order }) => ({
      id: order.id,
      status: 'done',
      payments: [{ amount: 1197.9, paidAt: '2026-07-17T10:00:00.000Z', bankReference: id }],
    })),
  );

  // Without the browser's own record, as on a colleague's computer.
  await page.evaluate(() => void indexedDB.deleteDatabase('validesk-imports'));
  await page.reload();
  await upload(page, file);
  await expectGroups(page, 'Exact (0)', 'To review (3)', 'Already imported (36)', 'Ignored (1)');
  await expect(button(page, /^Confirm/)).toBeHidden();
  expect(server.callsTo('markPaymentAsPaid')).toHaveLength(36);
  expect(store.all('orders')).toBe(after);
});

test('a file that cannot be imported says why, and a dropped one is read', async ({ page }) => {
  await page.goto(IMPORT);
  await upload(page, Buffer.alloc(10 * 2 ** 20 + 1));
  await expect(page.getByRole('alert')).toContainText('The file is over 10 MB.');
  await upload(page, '<Document>\n<Stmt></Document>');
  await expect(page.getByRole('alert')).toContainText('Line 2: The XML is damaged');

  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(['openingBalance;1\nclosingBalance;3\nDate;Amount'], 'empty.csv'));
    return dragged;
  });
  await title(page).dispatchEvent('drop', { dataTransfer });
  await expect(page.getByText('The statement has no movements')).toBeVisible();
  await expect(page.getByText('give 1 Kč, but the closing balance is 3 Kč.')).toBeVisible();
});

test('a long workbook in an archive is read', async ({ page, server }) => {
  const fees = Array(3000).fill({ day: BANK_DAY, minorAmount: -100, name: '', message: 'Fee' });
  const workbook = await writeXlsx([...addOrders(server, 2), ...fees]);
  await page.goto(IMPORT);
  await upload(page, zipOf({ 'july.xlsx': workbook }));
  await expectGroups(page, 'Exact (2)', 'To review (0)', 'Ignored (3 000)');
});
