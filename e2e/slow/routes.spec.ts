import { capabilitiesFor, mayOpen } from '@/session/access';

import { withArea } from '../../contract/operations';
import { ACCOUNTS } from '../../mocks/areas/staff/seed';
import { expectAccessibleInBothThemes } from '../support/axe';
import { expectSettled, title, useCzech } from '../support/helpers';
import { openRoute } from '../support/open-route';
import { sampleUrl, SIGNED_IN_ROUTES } from '../support/routes';
import { expect, test } from '../support/test';

const PUBLIC_ROUTES = ['/error/404', '/error/500'];

test('every signed-in route has an access row', () => {
  expect(SIGNED_IN_ROUTES).toContain('/validation/orders/$id');
  expect(SIGNED_IN_ROUTES.filter((route) => !capabilitiesFor(route))).toEqual([]);
});

for (const { role, capabilities } of ACCOUNTS) {
  test.describe(role, () => {
    test.use({ account: role });

    test('each route renders without a 403, or is refused', async ({ page, server }) => {
      const user = { capabilities: capabilities.map(withArea) };
      const refusal = page.getByText('You cannot open that page');
      for (const route of SIGNED_IN_ROUTES.filter((route) => mayOpen(user, route))) {
        await openRoute(page, route);
        await expect(page).toHaveURL(sampleUrl(route));
        await expect(refusal.or(page.getByRole('alert'))).toHaveCount(0);
      }
      for (const route of SIGNED_IN_ROUTES.filter((route) => !mayOpen(user, route))) {
        await openRoute(page, route);
        await expect(page).toHaveURL('/dashboard');
        await expect(refusal.first()).toBeVisible();
      }
      expect(server.sandbox.calls.filter(({ status }) => status >= 400)).toEqual([]);
    });
  });
}

for (const scenario of ['empty', 'flaky', 'generated'] as const) {
  test(`every route settles under ${scenario}`, async ({ page, server, allowErrors }) => {
    if (scenario === 'flaky') allowErrors(/503/);
    if (scenario === 'empty') allowErrors(/status of 404/);
    await server.sandbox.switchScenario(scenario);

    for (const route of SIGNED_IN_ROUTES) {
      await openRoute(page, route);
      await expect(page.getByText('did not expect')).toHaveCount(0);
      if (scenario === 'flaky') await expect(page.getByText(/^No \w+ yet$/)).toHaveCount(0);
      else await expect(page.getByRole('alert')).toHaveCount(0);
    }
  });
}

test('every route passes axe in both themes', async ({ page }) => {
  for (const route of [...SIGNED_IN_ROUTES, ...PUBLIC_ROUTES]) {
    await page.goto(sampleUrl(route));
    await expectSettled(page);
    await expectAccessibleInBothThemes(page);
  }
  await page.goto('/logout');
  await expect(title(page)).toHaveText('Sign In');
  await expectAccessibleInBothThemes(page);
});

test('in Czech at 390 px, no route scrolls sideways or shows a key', async ({ page }) => {
  await useCzech(page);
  await page.setViewportSize({ width: 390, height: 800 });
  for (const route of [...SIGNED_IN_ROUTES, ...PUBLIC_ROUTES]) {
    await page.goto(sampleUrl(route));
    await expectSettled(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), route).toBe(390);
    // That page's job is to show them.
    if (route !== '/admin/translations')
      await expect(page.locator('body')).not.toContainText(/\b(admin|app|config)\.\w+\.\w+/);
  }
});
