import { hold, ORDERS, rowLinks, title } from '../support/helpers';
import { expect, test } from '../support/test';

const input = (page) => page.getByRole('combobox', { name: 'Search everything' });
const group = (page, name) =>
  page.getByRole('dialog').getByRole('group', { name }).getByRole('option');

async function openPalette(page, path = '/dashboard') {
  await page.goto(path);
  await expect(title(page)).toBeVisible();
  await page.keyboard.press('ControlOrMeta+k');
  await expect(input(page)).toBeFocused();
}

test('a paste and Enter that beat the palette’s own code are kept', async ({ page }) => {
  const code = await hold(page, /assets\/-?_?palette-/);
  await page.goto(ORDERS);
  await rowLinks(page).first().focus();
  await page.keyboard.press('ControlOrMeta+k');
  await code.arrived;
  await page.keyboard.insertText('OBJ-100042');
  await page.keyboard.press('Enter');
  code.release();
  await expect(title(page)).toHaveText('Order OBJ-100042');
});
