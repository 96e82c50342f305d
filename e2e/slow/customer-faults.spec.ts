import {
  button,
  card,
  customerPath,
  dialog,
  EMAILS,
  expectSettled,
  field,
  hold,
  link,
  rewrite,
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

test('input is guarded between tabs, also in a field that was visited before', async ({ page }) => {
  await page.goto(customerPath(1, 'contact'));
  await field(page, 'First name').pressSequentially('x');
  await button(page, 'Discard').click();
  await field(page, 'First name').pressSequentially('y');
  await expect(button(page, 'Save')).toBeEnabled();
  await link(page, 'Logs').click();
  await expect(dialog(page)).toHaveAccessibleName('Unsaved changes');
});

test('a note takes no input while it is being saved', async ({ page }) => {
  await page.goto(customerPath(2));
  await field(page, 'New note').fill('First');
  const answer = await hold(page, '**/notes');
  await button(page, 'Save').click();
  await expect(field(page, 'New note')).not.toBeEditable();
  answer.release();
  await expect(field(page, 'New note')).toHaveValue('');
  await expect(field(page, 'New note')).toBeEditable();
});

test('markup that shadows the DOM shows, or says that it cannot', async ({ page }) => {
  let html = '<form><input name="attributes"></form><p>Hello</p>';
  await rewrite(page, '**/api/admin/emails/1', (email) => ({ ...email, html }));
  await page.goto(`${EMAILS}/1`);
  await expect(page.frameLocator('iframe').getByText('Hello')).toBeVisible();
  html = '<form><img name="attributes"></form>';
  await page.reload();
  await expect(card(page, 'Message')).toContainText('This email cannot be previewed');
});
