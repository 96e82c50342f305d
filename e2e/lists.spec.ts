import {
  button,
  column,
  expectSettled,
  hold,
  link,
  menu,
  ORDERS,
  rowChecks,
  rowLinks,
  rows,
  searchBox,
  title,
} from './support/helpers';
import { expect, test } from './support/test';

test('a search that is still being typed stays on its list', async ({ page }) => {
  await page.goto(ORDERS);
  await expectSettled(page);
  const code = await hold(page, /assets\/dashboard-/);
  await searchBox(page).fill('a');
  await link(menu(page), 'Dashboard').click();
  await page.clock.runFor(300);
  code.release();
  await expect(title(page)).toHaveText('Dashboard');
  await expect(page).toHaveURL('/dashboard');
});

test('slash, the arrows and Enter reach a record, and ? lists the keys', async ({ page }) => {
  await page.goto(ORDERS);
  await expectSettled(page);
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText(
    'Move between rows',
  );
  await button(page, 'Close').click();

  await page.keyboard.press('/');
  await page.keyboard.type('kovac/?');
  await expect(searchBox(page)).toHaveValue('kovac/?');
  await searchBox(page).fill('kovac');
  await page.keyboard.press('ArrowDown');
  await expect(rows(page).first()).toContainText('Kováč');
  await expect(rowLinks(page).first()).toBeFocused();
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowUp', 'x']) await page.keyboard.press(key);
  await expect(rowLinks(page).nth(1)).toBeFocused();
  await expect(rowChecks(page).nth(1)).toBeChecked();

  const number = await rowLinks(page).nth(1).innerText();
  await page.keyboard.press('Enter');
  await expect(title(page)).toHaveText(`Order ${number}`);
  await page.goBack();
  await expect(rowLinks(page).nth(1)).toBeFocused();
});

test('a middle click anywhere on a row opens a new tab', async ({ page, context }) => {
  await page.goto(ORDERS);
  for (const target of [rowLinks(page).first(), (await column(page, 'Products')).first()]) {
    const [tab] = await Promise.all([
      context.waitForEvent('page'),
      target.click({ button: 'middle' }),
    ]);
    await expect(tab).toHaveURL(/\/orders\/1500$/);
    await tab.close();
  }
  await expect(page).toHaveURL(ORDERS);
});

test('the next page, and a hovered or focused record, are there before the click', async ({
  page,
  context,
}) => {
  const loaded = (pattern) =>
    page.waitForEvent('requestfinished', (request) => pattern.test(request.url()));
  await Promise.all([loaded(/offset=10/), page.goto(ORDERS)]);
  await Promise.all([
    loaded(/api\/orders\/1500$/),
    (await column(page, 'Products')).first().hover(),
  ]);
  await Promise.all([loaded(/api\/orders\/1499$/), rowLinks(page).nth(1).focus()]);

  await hold(context, /\/(api|assets)\//);
  for (const row of [0, 1]) {
    await rowLinks(page).nth(row).click();
    await expect(page.getByText('Billing details')).toBeVisible();
    await page.goBack();
  }
  await button(page, 'Next page').click();
  await expect(rowLinks(page).first()).toHaveText('OBJ-101490');
});
