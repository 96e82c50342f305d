import { hold, ORDERS, rowLinks, title } from '../support/helpers';
import { expect, test } from '../support/test';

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
