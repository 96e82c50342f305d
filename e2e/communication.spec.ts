import {
  button,
  card,
  EMAILS,
  expectLasting,
  field,
  link,
  rewrite,
  rows,
  select,
} from './support/helpers';
import { expect, test } from './support/test';

const frame = (page) => page.frameLocator('iframe');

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
    expect(rows(page).first()).toContainText(/Your tariff.*jiri\.dvorak.*Queued/),
  );
  await link(page, 'Your tariff').click();
  await expect(frame(page).getByText('<b>Hello</b>')).toBeVisible();
  await expect(button(page, 'Resend')).toBeDisabled();
});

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

test("the frame's policy blocks an image that a style asks for", async ({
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

test('an email whose element names hide DOM properties is shown, or says that it cannot be', async ({
  page,
}) => {
  let html = '<form><input name="attributes"></form><p>Hello</p>';
  await rewrite(page, '**/api/admin/emails/1', (email) => ({ ...email, html }));
  await page.goto(`${EMAILS}/1`);
  await expect(frame(page).getByText('Hello')).toBeVisible();
  html = '<form><img name="attributes"></form>';
  await page.reload();
  await expect(card(page, 'Message')).toContainText('This email cannot be previewed');
});
