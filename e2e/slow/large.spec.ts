import { button, card, detail, expectSettled, ORDERS, rows, searchBox } from '../support/helpers';
import { expect, test } from '../support/test';

test.use({ scenario: 'large' });

test('the large scenario has its sizes, and the screens work on it', async ({ page, server }) => {
  expect(server.sandbox.store.all('customers')).toHaveLength(100_000);
  await page.goto('/dashboard');
  await expect(detail(card(page, 'Orders'), 'Last month')).toHaveText(/\d\s\d{3}/);

  await page.goto(ORDERS);
  await button(page, 'Last page').click();
  await expect(page.getByText('199 991–200 000 of 200 000')).toBeVisible();
  await searchBox(page).fill('OBJ-234567');
  await expect(rows(page)).toHaveCount(1);
  await expectSettled(page);
});
