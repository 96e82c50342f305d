import {
  button,
  card,
  chooseRareAction,
  detail,
  dialog,
  expectLasting,
  expectSettled,
  field,
  projectPath,
  row,
  rows,
  title,
} from './support/helpers';
import { expect, test } from './support/test';

test('the status line names the cause, and its fix ends it', async ({ page }) => {
  const status = card(page, 'Service status');
  await page.goto(projectPath(11));
  await expect(status).toContainText('Not serving: the project is out of credit.');
  await button(status, 'Grant credits').click();
  await field(page, 'Credits').fill('1 234,50');
  await field(page, 'Reason').fill('Outage');
  await button(dialog(page), 'Grant').click();

  await expectLasting(page, async () => {
    await expect(status).toHaveText('Serving requests.');
    await expect(row(card(page, 'Pay-as-you-go credits'), 'Outage')).toContainText('1 234,50');
    await expect(detail(page, 'Lasts at this rate, or until it expires')).toHaveText(/\d+ days?/);
    await expect(rows(card(page, 'Credit ledger')).first()).toContainText('1 234,50');
    await expect(rows(card(page, 'History')).first()).toContainText(
      /Alena Králová.*Credits granted.*Reason: Outage/,
    );
  });
});

test('the header stays in view, and its index scrolls to a section', async ({ page }) => {
  await page.goto(projectPath(1));
  await expectSettled(page);
  const entry = button(page.getByRole('navigation', { name: 'Sections' }), 'Requests');
  await entry.click();

  await expect(card(page, 'Requests').getByRole('heading')).toBeInViewport();
  await expect(title(page)).toBeInViewport();
  await expect(entry).toHaveAttribute('aria-current', 'location');
});

test('the list still scrolls after the Archive dialog has led to it', async ({ page }) => {
  await page.goto(projectPath(1));
  await field(page, 'New domain 1').fill('unsaved.example');
  await chooseRareAction(page, 'Archive');
  await button(dialog(page), 'Archive').click();
  await expect(title(page)).toHaveText('Projects');
  await expect(rows(page)).toHaveCount(10);

  await page.setViewportSize({ width: 1440, height: 400 });
  await page.mouse.wheel(0, 300);
  await expect.poll(() => page.evaluate(() => window.scrollY)).toBeGreaterThan(0);
});
