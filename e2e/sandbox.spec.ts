import { button, link, ORDERS, rows, title } from './support/helpers';
import { expect, test } from './support/test';

test('the sandbox page switches scenario, expires tokens and resets', async ({
  page,
  server,
  allowErrors,
}) => {
  allowErrors(/401/);
  async function press(name, notice) {
    await page.goto('/__sandbox');
    await button(page, name).click();
    await expect(page.getByRole('status')).toContainText(notice);
    await page.goto(ORDERS);
  }
  server.sandbox.store.update('orders', 1, { note: 'Changed' });

  await press('empty', 'switched');
  await expect(page.getByText('No orders yet')).toBeVisible();
  await press('default', 'switched');
  await expect(rows(page)).toHaveCount(10);
  expect(server.sandbox.store.get('orders', 1).note).toBe('Changed');

  await press('Reset data', 'reset');
  await expect(rows(page)).toHaveCount(10);
  expect(server.sandbox.store.get('orders', 1).note).not.toBe('Changed');

  await press('Expire tokens', 'expired');
  await expect(rows(page)).toHaveCount(10);
  expect(server.callsTo('refreshTokens')).toHaveLength(1);

  await press('End sessions', 'ended');
  await expect(title(page)).toHaveText('Sign In');
});

test('the API reference and the customer app’s stand-in open offline', async ({ page }) => {
  await page.goto('/__sandbox');
  await link(page, 'Customer app').click();
  await expect(title(page)).toHaveText('Stand-in for the customer app');
  await page.goBack();
  await link(page, 'API reference').click();
  await page.getByText('Orders with their payments').click();
  await expect(page.getByText('Mark an open order as paid')).toBeVisible();
});
