import { gzipSync } from 'node:zlib';

import type { Page } from '@playwright/test';

import { ORDERS, rows, useCzech } from './support/helpers';
import { expect, test } from './support/test';

/** Kilobytes of gzipped script that a cold load has asked for by the time `isReady` holds. */
async function measure(page: Page, path: string, isReady: () => Promise<void>) {
  // Czech has the longer texts.
  await useCzech(page);
  const scripts = new Set<string>();
  page.on(
    'request',
    (request) => request.resourceType() === 'script' && scripts.add(request.url()),
  );
  await page.goto(path);
  await isReady();

  let bytes = 0;
  for (const url of [...scripts]) {
    bytes += gzipSync(await (await page.request.get(url)).body(), { level: 9 }).length;
  }
  console.log(`\n${path}: ${(bytes / 1000).toFixed(1)} kB in ${scripts.size} scripts`);
  expect(scripts.size).toBeGreaterThan(2);
  return bytes / 1000;
}

test.describe(() => {
  test.use({ account: null });

  test('the sign-in form needs at most 290 kB of script', async ({ page }) => {
    const size = await measure(page, '/auth/login', () =>
      expect(page.getByLabel('Heslo')).toBeVisible(),
    );
    expect(size).toBeLessThanOrEqual(290);
  });
});

test('the order list needs at most 320 kB of script', async ({ page }) => {
  const size = await measure(page, ORDERS, () => expect(rows(page)).toHaveCount(10));
  expect(size).toBeLessThanOrEqual(320);
});
