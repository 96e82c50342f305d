import { button, card, hold, link, menu, ORDERS, rows, title, toasts } from '../support/helpers';
import { note, openWaitingOrder, question, typeNote } from '../support/orders';
import { expect, test } from '../support/test';

test.describe('over unsaved input', () => {
  test.beforeEach(async ({ page }) => {
    await page.goto('/dashboard');
    await link(menu(page), 'Orders').click();
    await page.getByRole('link', { name: /^OBJ/ }).first().click();
    await typeNote(page, 'Unsaved');
  });

  test('Back asks each time; Cancel stays, and Leave moves once', async ({ page }) => {
    const url = page.url();
    await page.evaluate(() => history.back());
    await button(question(page), 'Cancel').click();
    await expect(page).toHaveURL(url);
    await expect(note(page)).toHaveValue('Unsaved');

    await page.evaluate(() => history.back());
    await button(question(page), 'Leave page').click();
    await expect(title(page)).toHaveText('Orders');
    await page.goBack();
    await expect(page).toHaveURL('/dashboard');
  });

  test('a link asks, and the next page scrolls and takes clicks', async ({ page }) => {
    await page.setViewportSize({ width: 1440, height: 400 });
    await link(menu(page), 'All orders').click();
    await button(question(page), 'Leave page').click();
    await expect(page).toHaveURL(ORDERS);
    await expect(rows(page)).toHaveCount(10);
    await page.mouse.wheel(0, 300);
    await expect.poll(() => page.evaluate(() => window.scrollY)).toBeGreaterThan(0);
    await button(page, 'Next page').click();
    await expect(page).toHaveURL(/page=2/);
  });

  test('closing the tab asks', async ({ page }) => {
    const [dialog] = await Promise.all([
      page.waitForEvent('dialog'),
      page.close({ runBeforeUnload: true }),
    ]);
    expect(dialog.type()).toBe('beforeunload');
    await dialog.dismiss();
  });

  test('nothing asks after a save', async ({ page }) => {
    const prompts = [];
    page.on('dialog', (dialog) => prompts.push(dialog.accept()));
    await button(page, 'Save').click();
    await expect(toasts(page)).toContainText('The note is saved.');
    await page.reload();
    await typeNote(page, 'Saved again');
    await button(page, 'Save').click();
    await expect(toasts(page)).toContainText('The note is saved.');
    await link(menu(page), 'Dashboard').click();
    await expect(card(page, 'Requests')).toBeVisible();
    expect(prompts).toEqual([]);
  });
});

test('the dialogs that protect unsaved input load with it, before they are needed', async ({
  page,
  server,
  allowErrors,
}) => {
  allowErrors(/401/);
  await openWaitingOrder(page, server);
  await Promise.all([page.waitForResponse(/assets\/sign-in-dialog-/), typeNote(page, 'Unsaved')]);
  await hold(page, /assets\/.*\.js/);

  await link(menu(page), 'Dashboard').click();
  await button(question(page), 'Cancel').click();
  await server.sandbox.endSessions();
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog', { name: 'Your session has ended' })).toBeVisible();
});
