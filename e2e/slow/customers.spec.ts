import {
  button,
  card,
  customerPath,
  dialog,
  EMAILS,
  expectSettled,
  rows,
  select,
  USERS,
} from '../support/helpers';
import { expect, test } from '../support/test';

for (const [account, tabs] of [
  ['billing', ['Overview', 'Billing', 'Contact', /^Orders/, 'Logs', 'Settings']],
  ['support', ['Overview', /^Projects/, 'Billing', 'Contact', 'Messages', 'Logs', 'Settings']],
]) {
  test.describe(account, () => {
    test.use({ account });

    test('sees its tabs, and each kind of link from a customer opens', async ({ page, server }) => {
      await page.goto(customerPath(5));
      await expect(page.getByRole('navigation', { name: 'Sections' }).getByRole('link')).toHaveText(
        tabs,
      );

      // One address of each shape, which the loop adds to as it finds more.
      const found = new Map([['start', customerPath(5)]]);
      for (const address of found.values()) {
        await page.goto(address);
        await expectSettled(page);
        await expect(page).toHaveURL(address);
        await expect(page.getByText(/There is no such|can't find that page/)).toHaveCount(0);
        for (const href of await page
          .locator('main a[href^="/validation"]')
          .evaluateAll((links) => links.map(({ pathname }) => pathname))) {
          const shape = href.replace(/\d+/g, '0');
          if (!found.has(shape)) found.set(shape, href);
        }
      }
      expect(found.size).toBeGreaterThan(tabs.length + 2);
      expect(server.sandbox.calls.filter(({ status }) => status >= 400)).toEqual([]);
    });
  });
}

test('a blocked tab is named, and nobody is signed in', async ({ page, server }) => {
  await page.addInitScript(() => (window.open = () => null));
  await page.goto(customerPath(1));
  await button(page, 'Sign in as').click();
  await button(page, 'Open the customer app').click();
  await expect(dialog(page)).toContainText('The browser blocked the new tab.');
  expect(server.callsTo('signInAsCustomer')).toEqual([]);
});

test.describe('with 100,000 customers', () => {
  test.use({ scenario: 'large' });

  test('no list or picker asks for more than a page', async ({ page, server }) => {
    await page.goto(`${USERS}?sort=projects&order=desc`);
    await expect(page.getByText(/^1–10 of 100\s000$/)).toBeVisible();
    await rows(page).first().getByRole('link').click();
    await expect(rows(card(page, 'Timeline')).first()).toBeVisible();
    await page.goto(EMAILS);
    await button(page, 'Write an email').click();
    await select(page, 'Customer').fill('novak');
    await expect(page.getByRole('option', { name: /Novák/ }).first()).toBeVisible();

    const limits = server.sandbox.calls.map(({ url }) => Number(url.searchParams.get('limit')));
    expect(Math.max(...limits)).toBe(20);
    expect(server.callsTo('listCustomers').length).toBeLessThan(12);
  });
});
