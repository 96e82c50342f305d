import {
  button,
  dialog,
  download,
  IMPORT,
  ORDERS,
  pdfText,
  rowLinks,
  signInWithPassword,
  title,
  toasts,
} from '../support/helpers';
import { upload } from '../support/statements';
import { expect, test as base } from '../support/test';
import { serveDemo } from '../support/workshop';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  baseURL: async ({}, use) => {
    const host = await serveDemo();
    await use(host.url);
    host.close();
  },
});

test.use({ account: null });

test('the demo keeps a payment across reloads and tabs, until it is reset', async ({
  page,
  context,
  allowErrors,
}) => {
  // MSW unregisters its worker on a stop or a reload, and the next start may still try to update it.
  allowErrors(/Failed to update a ServiceWorker/);
  await page.goto(`${ORDERS}?status=waiting-payment`);
  await signInWithPassword(page, 'admin');
  await rowLinks(page).first().click();
  await expect(button(page, 'Mark as paid')).toBeVisible();
  const order = page.url();
  const otherTab = await context.newPage();
  await otherTab.goto(IMPORT);
  await expect(button(otherTab, 'Choose a file')).toBeVisible();

  await button(page, 'Mark as paid').click();
  await button(dialog(page), 'Mark as paid').click();
  await expect(toasts(page)).toContainText('is paid');

  await test.step('the other tab imports a statement, and does not undo the payment', async () => {
    await upload(
      otherTab,
      (await download(otherTab, button(otherTab, 'Sample bank statement'))).content,
    );
    await button(otherTab, /^Confirm \d+ payments$/).click();
    await expect(otherTab.getByText(/\d+ orders were marked as paid\./)).toBeVisible();
    await otherTab.close();
  });

  await page.reload();
  const invoice = button(page, 'Download invoice').first();
  await expect(invoice).toBeVisible();
  await expect(button(page, 'Mark as paid')).toHaveCount(0);

  await test.step('a PDF comes even after the browser has stopped the idle worker', async () => {
    const browser = await context.newCDPSession(page);
    await browser.send('ServiceWorker.enable');
    await browser.send('ServiceWorker.stopAllWorkers');
    expect(await pdfText(await download(page, invoice))).toContain('Faktura – daňový doklad');
  });

  page.once('dialog', (question) => question.accept());
  await button(page, 'Reset').click();
  await expect(title(page)).toHaveText('Dashboard');
  await page.goto(order);
  await expect(button(page, 'Mark as paid')).toBeVisible();
});
