import {
  button,
  card,
  confirm,
  customerPath,
  dialog,
  EMAILS,
  expectLasting,
  field,
  link,
  rewrite,
  row,
  rows,
  select,
  toasts,
} from '../support/helpers';
import { expect, test } from '../support/test';

const frame = (page) => page.frameLocator('iframe');

test('an email keeps its styles, but runs nothing and loads nothing', async ({ page }) => {
  await page.goto(`${EMAILS}?search=novinky`);
  await link(page, 'Novinky ve Validesku').click();

  // A request to any other host, or a refusal by the policy, fails every test.
  await expect(frame(page).locator('h1')).toHaveCSS('color', 'rgb(180, 83, 9)');
  await expect(frame(page).getByText('Našeptávač')).toHaveCSS('font-style', 'italic');
  await expect(frame(page).locator('script, [src], [href], [onerror]')).toHaveCount(0);
  await expect(page.locator('iframe')).toHaveAttribute('sandbox', 'allow-same-origin');
  await expect(card(page, 'Text version')).toContainText('Našeptávač adres');
});

test("what only a style can fetch is stopped by the frame's policy", async ({
  page,
  server,
  allowErrors,
}) => {
  allowErrors(/Content Security Policy/);
  const image = `${server.url}/api/pixel`;
  await rewrite(page, '**/api/admin/emails/1', (email) => ({
    ...email,
    html: `<p style="background: url(${image})">Hi</p>`,
  }));
  const refusal = page.waitForEvent('console', (message) => message.text().includes(image));
  await page.goto(`${EMAILS}/1`);
  await refusal;
  expect(server.sandbox.calls.filter(({ url }) => url.href === image)).toEqual([]);
});

test('a bounced email says why, and is resent to the corrected address', async ({
  page,
  server,
}) => {
  server.sandbox.store.update('customers', 5, { email: 'right@firma.example' });
  await page.goto(`${EMAILS}?state=bounced&customerId=5`);
  await rows(page).first().getByRole('link').first().click();
  await expect(rows(card(page, 'Delivery'))).toContainText(['Queued', 'Sent', 'Bounced 550']);
  await button(page, 'Resend').click();
  await button(dialog(page), 'Resend').click();
  await expect(toasts(page)).toContainText('The message is queued.');

  await page.goto(customerPath(5, 'messages'));
  await expect(rows(card(page, 'Emails')).first()).toContainText(/right@firma\.example.*Queued/);
});

test('an email is written to a customer, and its text stays text', async ({ page }) => {
  await page.goto(EMAILS);
  await button(page, 'Write an email').click();
  await select(page, 'Customer').fill('jiri dvorak');
  await page
    .getByRole('option', { name: /^Jiří Dvořák/ })
    .first()
    .click();
  await field(page, 'Subject').fill('Your tariff');
  await field(page, 'Text').fill('<b>Hello</b>');
  await button(page, 'Send').click();

  await expectLasting(page, () =>
    expect(rows(page).first()).toContainText(/jiri\.dvorak.*Your tariff.*Queued/),
  );
  await link(page, 'Your tariff').click();
  await expect(frame(page).getByText('<b>Hello</b>')).toBeVisible();
  await expect(button(page, 'Resend')).toBeDisabled();
});

test('an SMS counts its parts as it is typed, and an old one is resent', async ({ page }) => {
  await page.goto(customerPath(1, 'messages'));
  await button(page, 'Write an SMS').click();
  await expect(field(page, 'Phone number')).toHaveValue(/^\+420\d{9}$/);
  await field(page, 'Text').fill('a'.repeat(160));
  await expect(field(page, 'Text')).toHaveAccessibleDescription(/^1 part\./);
  await field(page, 'Text').fill(`${'a'.repeat(159)}ř`);
  await expect(field(page, 'Text')).toHaveAccessibleDescription(/^3 parts\..*“ř”/);
  await field(page, 'Phone number').fill('777 123 456');
  await button(page, 'Send').click();
  await expect(dialog(page)).toContainText('with its country code');
  await field(page, 'Phone number').fill('+420 777 123 456');
  await button(page, 'Send').click();
  await expect(rows(card(page, 'SMS')).first()).toContainText(/\+420777123456.*ř3Queued/);

  await page.goto('/validation/communication/sms');
  await confirm(page, rows(page).nth(1), 'Resend');
  await expectLasting(page, () => expect(row(page, 'Queued')).toHaveCount(2));
});
