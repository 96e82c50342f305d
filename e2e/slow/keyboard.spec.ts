import {
  button,
  card,
  dialog,
  expectSettled,
  field,
  orderPath,
  projectPath,
  row,
  select,
  toasts,
} from '../support/helpers';
import { expect, test } from '../support/test';

const MOST_STOPS = 200;

async function expectFocusRing(page) {
  await expect(page.locator(':focus')).toBeInViewport();
  await expect(page.locator(':focus')).not.toHaveCSS('outline-style', 'none');
}

/** Presses Tab until the target has the focus, which must show at every stop. */
async function tabTo(page, target) {
  await expect(target).toBeEnabled();
  for (
    let stops = 0;
    !(await target.evaluate((element) => element.matches(':focus')));
    stops += 1
  ) {
    expect(stops).toBeLessThan(MOST_STOPS);
    await page.keyboard.press('Tab');
    await expectFocusRing(page);
  }
}

test('an order is marked as paid by keyboard alone', async ({ page, server }) => {
  await page.goto(orderPath(server.findOrder({ status: 'waiting-payment' })));
  await tabTo(page, button(page, 'Mark as paid'));
  await page.keyboard.press('Enter');
  await expect(field(page, 'Date of payment')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(page.locator('main'), 'Mark as paid')).toBeFocused();

  await page.keyboard.press('Enter');
  await expect(field(page, 'Date of payment')).toBeFocused();
  await tabTo(page, button(dialog(page), 'Mark as paid'));
  await page.keyboard.press('Enter');
  await expect(toasts(page)).toContainText('is paid.');
  await expect(page.locator('main')).toBeFocused();
  await expectFocusRing(page);
});

test("a project's settings are changed by keyboard alone", async ({ page, server }) => {
  await page.goto(projectPath(3));
  await expectSettled(page);
  const settings = card(page, 'Settings');
  await tabTo(page, settings.getByRole('switch', { name: 'Internal project' }));
  await page.keyboard.press('Space');
  await tabTo(page, button(settings, 'Save'));
  await page.keyboard.press('Enter');

  await expect.poll(() => server.bodiesOf('setInternalProject')).toEqual([{ internal: true }]);
  await expect(button(settings, 'Discard')).toBeHidden();
  await expect(dialog(page)).toBeHidden();
  await expect(settings.locator(':focus')).toBeVisible();
  await expectFocusRing(page);
});

test('a member is invited by keyboard alone', async ({ page }) => {
  await page.goto(projectPath(3));
  await expectSettled(page);
  const form = page.locator('form', { has: button(page, 'Invite') });
  await tabTo(page, field(form, 'Email'));
  await page.keyboard.type('nova@firma.example');
  await tabTo(page, select(form, 'Role'));
  await page.keyboard.press('d');
  await tabTo(page, button(form, 'Invite'));
  await page.keyboard.press('Enter');

  await expect(row(page, 'nova@firma.example').first()).toContainText('Developer');
  await expect(form).toBeFocused();
  await expectFocusRing(page);
});
