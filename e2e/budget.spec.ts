import type { Page, Request } from '@playwright/test';

import { ORDERS, rows, title, useCzech } from './support/helpers';
import { openWaitingOrder } from './support/orders';
import { expect, test } from './support/test';

/** Kilobytes on the wire, headers included, of all that a cold load asks for until `isReady` holds. */
async function measure(page: Page, path: string, isReady: () => Promise<void>) {
  // Czech has the longer texts.
  await useCzech(page);
  const requests: Request[] = [];
  // The views' counts and the next page are asked for only once the rows show.
  const isLater = (request: Request) => /limit=1&|offset=10/.test(request.url());
  page.on('request', (request) => isLater(request) || requests.push(request));
  await page.goto(path);
  await isReady();

  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  const bytes = sizes.reduce(
    (sum, size) => sum + size.responseHeadersSize + size.responseBodySize,
    0,
  );
  console.log(`\n${path}: ${(bytes / 1000).toFixed(1)} kB in ${sizes.length} requests`);
  expect(bytes).toBeGreaterThan(100_000);
  return bytes / 1000;
}

test.describe(() => {
  test.use({ account: null });

  test('the sign-in form needs at most 266 kB', async ({ page }) => {
    const size = await measure(page, '/auth/login', () =>
      expect(page.getByLabel('Heslo')).toBeVisible(),
    );
    expect(size).toBeLessThanOrEqual(266);
  });
});

test('the order list needs at most 292 kB', async ({ page }) => {
  const size = await measure(page, ORDERS, () => expect(rows(page)).toHaveCount(10));
  expect(size).toBeLessThanOrEqual(292);
});

test('reading an order loads no form, until a key is pressed', async ({ page, server }) => {
  const files: string[] = [];
  page.on('request', (request) => files.push(request.url()));
  const loaded = (name: string) => files.some((url) => url.includes(`/assets/${name}-`));
  await openWaitingOrder(page, server);
  await title(page).click();
  await expect.poll(() => loaded('toaster')).toBe(true);
  expect(loaded('forms')).toBe(false);

  await page.keyboard.press('Shift');
  await expect.poll(() => loaded('mark-paid-dialog') && loaded('forms')).toBe(true);
});
