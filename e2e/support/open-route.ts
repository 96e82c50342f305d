import { expect, type Page } from '@playwright/test';

import { expectSettled } from './helpers';
import { sampleUrl } from './routes';

/**
 * Opens a route as a link does, which is several times quicker than loading the console anew. It goes
 * through the error page, so that nothing of the last route can be taken for the next.
 */
export async function openRoute(page: Page, route: string) {
  if (page.url() === 'about:blank') await page.goto('/error/404');
  else await page.evaluate(() => history.pushState(null, '', '/error/404'));
  const errorTitle = page.locator('h1', { hasText: /^(Oops|Jejda)!/ });
  await expect(errorTitle).toBeVisible();

  await page.evaluate((url) => history.pushState(null, '', url), sampleUrl(route));
  await expect(errorTitle).toBeHidden();
  await expectSettled(page);
}
