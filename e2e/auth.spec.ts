import { button, fail, signInWithPassword, title } from './support/helpers';
import { expect, test } from './support/test';

test.use({ account: null });

test.describe('Google', () => {
  const BEFORE_REQUEST = 'OAuth login failed before a request could be made. Please try again.';

  async function openPopup(page) {
    const [popup] = await Promise.all([
      page.waitForEvent('popup'),
      button(page, 'Continue with Google').click(),
    ]);
    await expect(title(popup)).toHaveText('Stand-in for Google sign-in');
    return popup;
  }

  /** The popup closes under the click, so Playwright must not wait to see the click land. */
  const choose = (popup, email) =>
    button(popup, email).evaluate((element) => void setTimeout(() => element.click()));

  test('a closed popup is silent, a stranger is refused, and staff get in', async ({
    page,
    server,
    allowErrors,
  }) => {
    allowErrors(/401.*oauth\/google/);
    await page.goto('/auth/login');
    await (await openPopup(page)).close();
    await page.clock.runFor(1000);
    await expect(page.getByRole('alert')).toHaveCount(0);

    await choose(await openPopup(page), 'stranger@example.test');
    await expect(page.getByRole('alert')).toHaveText(/^This Google account has no access/);

    await choose(await openPopup(page), 'support@example.test');
    await expect(button(page, 'User menu: Tomáš Veselý')).toBeVisible();
    expect(server.callsTo('signInWithGoogle').at(-1).body).toEqual({
      token: 'google:support@example.test',
    });
  });

  test('a blocked popup says so, and passwords still work', async ({ page }) => {
    await page.addInitScript(() => (window.open = () => null));
    await page.goto('/auth/login');
    await button(page, 'Continue with Google').click();
    await expect(page.getByRole('alert')).toHaveText(BEFORE_REQUEST);
    await signInWithPassword(page, 'admin');
    await expect(page).toHaveURL('/dashboard');
  });

  test('passwords work after the script failed', async ({ page, allowErrors }) => {
    allowErrors(/google-client/);
    await fail(page, /google-client/);
    await page.goto('/auth/login');
    await button(page, 'Continue with Google').click();
    await expect(page.getByRole('alert')).toHaveText(BEFORE_REQUEST);
    await signInWithPassword(page, 'admin');
    await expect(page).toHaveURL('/dashboard');
  });

  test('the button recovers after its script failed', async ({ page, allowErrors }) => {
    allowErrors(/google-client/);
    const recover = await fail(page, /google-client/);
    await page.goto('/auth/login');
    await button(page, 'Continue with Google').click();
    await expect(page.getByRole('alert')).toHaveText(BEFORE_REQUEST);

    await recover();
    await choose(await openPopup(page), 'admin@example.test');
    await expect(page).toHaveURL('/dashboard');
  });
});
