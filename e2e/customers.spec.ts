import { button, card, customerPath, detail, rows, select, title, USERS } from './support/helpers';
import { expect, test } from './support/test';

test('a caller is found by name, in the list and in the palette', async ({ page }) => {
  await page.goto(`${USERS}?state=blocked&country=SK`);
  await expect(rows(page)).toContainText([/Slovakia.*Blocked/]);
  await button(page, 'Search everything').click();
  await select(page, 'Search everything').fill('jiri dvorak');
  await page
    .getByRole('option', { name: /^Jiří Dvořák.*pekarna/ })
    .first()
    .click();

  await expect(title(page)).toHaveText('Jiří Dvořák');
  await expect(detail(card(page, 'Summary'), 'Company ID')).toHaveText('00006947');
  await expect(detail(card(page, 'Summary'), 'Amount due')).toHaveText(/^[\d\s,]+Kč$/);
});

test('signing in as a customer opens a new tab, is logged, and keeps the staff session', async ({
  page,
  context,
}) => {
  await page.goto(customerPath(1, 'logs'));
  const tokens = () => page.evaluate(() => localStorage.getItem('validesk.auth'));
  await button(page, 'Sign in as').click();
  const before = await tokens();
  const [app] = await Promise.all([
    context.waitForEvent('page'),
    button(page, 'Open the customer app').click(),
  ]);

  await expect(app).toHaveURL(/customer-app\/admin-login#token=[\w-]+$/);
  expect(await app.evaluate(() => window.opener)).toBeNull();
  await expect(rows(page).first()).toContainText('Staff signed in as themAlena Králová');
  expect(await tokens()).toBe(before);
});
