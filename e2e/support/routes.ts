import { readFileSync } from 'node:fs';

import { expect, type Page } from '@playwright/test';

import { expectSettled } from './helpers';

const tree = readFileSync(new URL('../../src/route-tree.gen.ts', import.meta.url), 'utf8');

const sourceOf = (file: string) =>
  readFileSync(new URL(`../../src/routes/_app${file}.tsx`, import.meta.url), 'utf8');

/** Every signed-in page, read from the router's own tree so that sweeps grow with it. */
export const SIGNED_IN_ROUTES = Array.from(
  tree.matchAll(/from '\.\/routes\/_app(\/.+)'/g),
  ([, file]) => file,
)
  .filter((file) => !file.endsWith('/route') && !sourceOf(file).includes('throw redirect('))
  .map((file) => file.replace(/\/index$/, ''));

/** Every collection of the seed has a record 1. */
export const sampleUrl = (route: string) => route.replace(/\$\w+/g, '1');

/**
 * Opens a route as a link does, which is several times quicker than loading the console anew. It goes
 * through the error page, so that nothing of the last route can be taken for the next.
 */
export async function openRoute(page: Page, route: string) {
  if (page.url() === 'about:blank') await page.goto('/error/404');
  else await page.evaluate(() => history.pushState(null, '', '/error/404'));
  const errorTitle = page.locator('h1', { hasText: 'Oops!' });
  await expect(errorTitle).toBeVisible();

  await page.evaluate((url) => history.pushState(null, '', url), sampleUrl(route));
  await expect(errorTitle).toBeHidden();
  await expectSettled(page);
}
