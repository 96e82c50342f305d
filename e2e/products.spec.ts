import { button, detail, expectLasting, field, link, row, rows, toasts } from './support/helpers';
import { expect, test } from './support/test';

test('the price grid works by keyboard, and an emptied price is not for sale', async ({
  page,
  server,
}) => {
  await page.goto('/validation/products/pricing-levels/1');
  await field(page, 'Web Start').focus();
  await page.keyboard.type('400');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Delete');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.type('1');
  await page.keyboard.press('Escape');
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.type('0,1455');
  await field(page, 'Web Pro Yearly: Address over the limit').press('ArrowDown');
  await expect(field(page, 'demo_web: Address over the limit')).toBeFocused();
  await button(page, 'Save').click();
  await expect(toasts(page)).toContainText('The prices are saved.');

  expect(server.bodiesOf('setPrices').map(({ changes }) => changes)).toEqual([
    [
      { levelId: 1, productId: 1, price: 400 },
      { levelId: 1, productId: 2, price: null },
      { levelId: 1, productId: 3, serviceCode: 'address', price: 0.1455 },
    ],
  ]);
  await expectLasting(page, () => expect(detail(page, 'Priced products')).toHaveText('17'));
  await link(page, 'All products').click();
  await expect(row(page, 'Web Start Yearly')).toContainText('Not for sale');
  await expect(rows(page).first().locator('img')).toHaveJSProperty('naturalWidth', 96);
});
