import { addOrders } from '@/testing/transfers';

import {
  button,
  card,
  dialog,
  download,
  IMPORT,
  orderPath,
  ORDERS,
  pdfText,
  rows,
  searchBox,
  signInWithPassword,
  toasts,
} from '../support/helpers';
import { uploadTransfers } from '../support/statements';
import { expect, test } from '../support/test';

test.use({ host: 'intranet.test', account: null });

test.beforeEach(async ({ page }) => {
  await page.goto(ORDERS);
  await signInWithPassword(page, 'admin');
  await expect(rows(page)).toHaveCount(10);
  expect(await page.evaluate(() => window.isSecureContext)).toBe(false);
});

test('copying works', async ({ page }) => {
  await page.goto(`${ORDERS}?columns=symbol`);
  const symbol = page.getByTitle('Copy').first();
  const text = await symbol.innerText();
  // The toast lasts a second, which polling could miss.
  await page.evaluate(() => {
    new MutationObserver(
      () => (window.hasToasted ||= document.body.textContent.includes('Text copied.')),
    ).observe(document.body, { childList: true, subtree: true });
  });
  await symbol.click();
  await page.waitForFunction(() => window.hasToasted);
  await searchBox(page).press('ControlOrMeta+v');
  await expect(searchBox(page)).toHaveValue(text);
});

test('a copy that failed does not claim success', async ({ page }) => {
  await page.goto(`${ORDERS}?columns=symbol`);
  await page.evaluate(() => (document.execCommand = () => false));
  await page.getByTitle('Copy').first().click();
  await expect(toasts(page)).toHaveText('The browser did not allow copying.');
});

test('a write, a PDF and an export work', async ({ page, server }) => {
  await button(page, 'Export').click();
  expect((await download(page, button(dialog(page), /^(Export|Download)/))).name).toMatch(
    /\.xlsx$/,
  );

  await page.goto(orderPath(server.findOrder({ status: 'waiting-payment' })));
  await button(page, 'Mark as paid').click();
  await button(dialog(page), 'Mark as paid').click();
  expect(
    await pdfText(await download(page, button(card(page, 'Documents'), 'Download invoice'))),
  ).toContain('Faktura');
});

test('a statement is imported', async ({ page, server }) => {
  await page.goto(IMPORT);
  await uploadTransfers(page, addOrders(server, 2));
  await button(page, 'Confirm 2 payments').click();
  await expect
    .poll(() => server.callsTo('markPaymentAsPaid').filter(({ status }) => status < 300).length)
    .toBe(2);
});
