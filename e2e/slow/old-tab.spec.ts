import { button, dialog, ORDERS, rows } from '../support/helpers';
import { expect, test } from '../support/test';

test('an export whose writer a deploy has removed reloads once, then says why', async ({
  page,
  context,
  allowErrors,
}) => {
  allowErrors(/404|did not load/);
  await page.goto(ORDERS);
  await context.route(/writer\.worker/, (route) => route.fulfill({ status: 404 }));
  async function exportOrders() {
    await button(page, 'Export').click();
    await button(dialog(page), 'Export').click();
  }

  await Promise.all([page.waitForEvent('load'), exportOrders()]);
  await expect(rows(page)).toHaveCount(10);
  await exportOrders();
  await expect(dialog(page)).toContainText('A part of the console did not load.');
});
