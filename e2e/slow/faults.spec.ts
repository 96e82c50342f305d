import {
  button,
  configure,
  expectSettled,
  fail,
  field,
  hold,
  link,
  menu,
  orderPath,
  ORDERS,
  rows,
} from '../support/helpers';
import { typeNote } from '../support/orders';
import { expect, test } from '../support/test';

test.describe('when a deploy removes a chunk', () => {
  const PAGE_CODE = /assets\/invoices-/;
  const CODE_FAILED = 'This part of the console did not load';
  const invoiceRows = (page) => rows(page.getByRole('table', { name: 'Invoices', exact: true }));
  let loads;

  test.beforeEach(async ({ page, allowErrors }) => {
    allowErrors(/status of 404/, /dynamically imported module/, /did not load in/);
    await page.goto(orderPath({ id: 1 }));
    await expectSettled(page);
    loads = 0;
    page.on('load', () => (loads += 1));
  });

  test('one reload lands on the page', async ({ page }) => {
    await page.route(PAGE_CODE, (route) =>
      loads === 0 ? route.fulfill({ status: 404 }) : route.fallback(),
    );
    await link(menu(page), 'Invoices').click();
    await expect(invoiceRows(page)).toHaveCount(10);
    await expect(page).toHaveURL('/validation/orders/invoices');
    expect(loads).toBe(1);
  });

  test('a second failure is an error with Retry', async ({ page }) => {
    const recover = await fail(page, PAGE_CODE, 404);
    await link(menu(page), 'Invoices').click();
    await expect.poll(() => loads).toBe(1);
    await expect(page.getByText(CODE_FAILED)).toBeVisible();
    await recover();
    await button(page, 'Retry').click();
    await expect(invoiceRows(page)).toHaveCount(10);
    expect(loads).toBe(2);
  });

  test('nothing reloads over unsaved input', async ({ page }) => {
    await fail(page, /assets\/(user-menu|invoices)-/, 404);
    const prompts = [];
    page.on('dialog', (dialog) => prompts.push(dialog.accept()));
    await typeNote(page, 'Unsaved');
    await link(menu(page), 'Invoices').hover();
    await button(page, /^User menu/).click();
    await expect(page.getByText(CODE_FAILED)).toBeVisible();
    await expect(field(page, 'Invoice note')).toHaveValue('Unsaved');
    expect([loads, prompts]).toEqual([0, []]);
  });

  test('two minutes of waiting is an error with Retry', async ({ page }) => {
    await hold(page, PAGE_CODE);
    await link(menu(page), 'Invoices').click();
    await expect(page.locator('.chakra-skeleton').first()).toBeVisible();
    await page.clock.fastForward(120_000);
    await expect(page.getByRole('alert')).toContainText(CODE_FAILED);
    await expect(button(page, 'Retry')).toBeVisible();
  });
});

test('without its texts, the console reloads once and then offers Retry', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/status of 404/, /dynamically imported module/);
  const recover = await fail(page, /assets\/en-/, 404);
  const pages = [];
  page.on(
    'response',
    (response) => response.request().isNavigationRequest() && pages.push(response),
  );
  await page.goto(ORDERS, { waitUntil: 'commit' });
  await expect.poll(() => pages.length).toBe(2);
  await expect(page.getByRole('alert')).toContainText('The console did not load.');
  await recover();
  await button(page, /^Retry/).click();
  await expect(rows(page)).toHaveCount(10);
});

test('texts that never come are an error, readable without the theme', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/No answer came in 120 s/);
  await page.emulateMedia({ colorScheme: 'dark' });
  await hold(page, /assets\/en-/);
  await page.goto(ORDERS, { waitUntil: 'domcontentloaded' });
  await page.clock.fastForward(120_000);
  await expect(page.getByRole('alert')).toContainText('The console did not load.');
  await expect(page.getByRole('alert')).toHaveCSS('color', 'rgb(255, 255, 255)');
  await expect(button(page, /^Retry/)).not.toHaveCSS('border-top-width', '0px');
});

test('an adapter that never comes is named, with Retry', async ({ page }) => {
  await configure(page, { adapter: '/adapter.js' });
  const { arrived } = await hold(page, /adapter\.js/);
  await page.goto(ORDERS, { waitUntil: 'commit' });
  await arrived;
  await page.clock.fastForward(10_000);
  await expect(page.getByText('No answer came in 10 s.')).toBeVisible();
  await expect(button(page, 'Retry')).toBeVisible();
});
