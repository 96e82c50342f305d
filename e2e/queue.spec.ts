import { button, dialog, expectSettled, field, ORDERS, rowLinks, title } from './support/helpers';
import { expect, test } from './support/test';

test('ten overdue orders are settled with three keys each', async ({ page, server }) => {
  await page.goto(`${ORDERS}?overdue=yes`);
  await expectSettled(page);
  const numbers = await rowLinks(page).allTextContents();
  expect(numbers).toHaveLength(10);
  await page.keyboard.press('/');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');

  for (const [index, number] of numbers.entries()) {
    await expect(title(page)).toHaveText(`Order ${number}`);
    await expect(page.getByText(new RegExp(`^${index + 1} of \\d+$`))).toBeVisible();
    await page.keyboard.press('p');
    await expect(field(page, 'Date of payment')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(dialog(page)).toBeHidden();
    await page.keyboard.press('j');
  }
  expect(numbers.map((number) => server.findOrder({ number }).status)).toEqual(
    Array(10).fill('done'),
  );
});

test('the menu of rare actions works by keyboard, and gets the focus back', async ({ page }) => {
  await page.goto(`${ORDERS}?overdue=yes`);
  await rowLinks(page).first().click();
  await button(page, 'More actions').press('Enter');
  await expect(page.getByRole('menu')).toBeFocused();
  await page.keyboard.press('End');
  await expect(page.getByRole('menuitem', { name: 'Cancel order' })).toHaveAttribute(
    'data-highlighted',
  );
  await page.keyboard.press('Enter');
  await expect(button(dialog(page), 'Keep order')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(page, 'More actions')).toBeFocused();
});
