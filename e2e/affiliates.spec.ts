import { button, card, detail, dialog, expectLasting, link, rows } from './support/helpers';
import { expect, test } from './support/test';

test('a payout request goes from the to-do strip to paid, and locks its conversions', async ({
  page,
}) => {
  const actions = button(page.locator('main'), /^(Approve|Reject|Suspend|Mark as paid)$/);
  const code = page.getByRole('img', { name: 'QR Platba code' });
  await page.goto('/dashboard');
  await link(page, /^\d+\s*Payout requests$/).click();
  await link(page, /^#\d+$/)
    .first()
    .click();
  await expect(actions).toHaveText(['Reject', 'Approve']);
  await expect(card(page, 'Conversions')).toContainText(
    `Total: ${await detail(page, 'Amount').first().textContent()}`,
  );

  await button(page, 'Approve').click();
  await expectLasting(page, () => expect(actions).toHaveText(['Reject', 'Mark as paid']));
  await expect(code).toBeVisible();
  await button(page, 'Mark as paid').click();
  await button(dialog(page), 'Mark as paid').click();
  await expectLasting(page, () => expect(rows(page).first()).toContainText('Paid'));
  await expect(actions).toHaveCount(0);
  await expect(code).toHaveCount(0);
});
