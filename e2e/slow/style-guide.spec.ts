import { expectAccessible } from '../support/axe';
import { button, card, dialog, expectSettled, link, menu } from '../support/helpers';
import { expect, test } from '../support/test';

test('the demo theme link opens the tokens, and every sample dialog opens', async ({ page }) => {
  await page.goto('/admin/logs');
  await link(menu(page), 'Demo theme').click();
  await expect(card(page, 'themeMode')).toBeInViewport();
  await expectSettled(page);

  for (const name of ['ConfirmDialog', 'FormDialog', 'ConflictDialog', 'UnsavedDialog']) {
    await button(page, name).click();
    await button(dialog(page), /^(Cancel|Back)$/).click();
    await expect(button(page, name)).toBeFocused();
  }
  await page.getByRole('checkbox', { name: 'Show the loading and error states' }).check();
  await expect(page.getByRole('alert')).toHaveCount(2);
  await expectAccessible(page);
});
