import {
  button,
  chooseInUserMenu,
  expectSettled,
  hold,
  link,
  menu,
  ORDERS,
  rows,
} from './support/helpers';
import { expect, test } from './support/test';

test('the sidebar is 225 px wide, collapses, and remembers it', async ({ page }) => {
  await page.goto('/dashboard');
  await expect(menu(page)).toHaveCSS('width', '225px');
  await button(page, 'Collapse the menu').click();
  await page.reload();
  await expect(menu(page)).toHaveCSS('width', '56px');
  await link(menu(page), 'Orders').click();
  await expect(page).toHaveURL(ORDERS);
});

test('on a phone the sidebar is a drawer, and the page works after it closes with the route', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 500 });
  await page.goto('/dashboard');
  await button(page, 'Open the menu').click();
  await expect(page.getByRole('dialog')).toHaveCSS('width', '225px');
  await link(menu(page), 'Orders').click();
  await expect(rows(page)).toHaveCount(10);
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.mouse.wheel(0, 400);
  await button(page, 'Scroll to top').click();
  await expect.poll(() => page.evaluate(() => window.scrollY)).toBe(0);
  await expect(button(page, 'Scroll to top')).toBeHidden();
});

test('the reset does not override the look of a control', async ({ page }) => {
  await page.goto(ORDERS);
  await expect(button(page, 'Filter')).toHaveCSS('border-top-width', '1px');
});

test('the user menu says who is signed in, and works by keyboard', async ({ page }) => {
  await page.goto('/dashboard');
  await button(page, /^User menu/).press('Enter');
  await expect(page.getByRole('menu')).toContainText(
    'Alena KrálováAdministratoradmin@example.test',
  );
  await expect(page.getByRole('menu')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(page, /^User menu/)).toBeFocused();
});

test('the theme follows the system until one is chosen, and is set before the first paint', async ({
  page,
}) => {
  const html = page.locator('html');
  await page.goto(ORDERS);
  await expectSettled(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(html).toHaveCSS('color-scheme', 'dark');
  await page.emulateMedia({ colorScheme: 'light' });
  await expect(html).toHaveCSS('color-scheme', 'light');

  await chooseInUserMenu(page, 'Dark');
  await expect(html).toHaveCSS('color-scheme', 'dark');
  const code = await hold(page, /assets\/(?!early-).*\.js/);
  await page.reload({ waitUntil: 'commit' });
  await expect(html).toHaveCSS('background-color', 'rgb(15, 16, 18)');
  code.release();
  await expectSettled(page);
  await expect(html).toHaveCSS('background-color', 'rgb(15, 16, 18)');
});
