import {
  button,
  configure,
  fail,
  hold,
  ORDERS,
  rows,
  searchBox,
  signInWithPassword,
  title,
} from './support/helpers';
import { expect, test } from './support/test';

test.use({ account: null });

test('signed out, every address but the error pages leads to the sign-in', async ({ page }) => {
  for (const path of ['/', '/auth', '/auth/other', '/dashboard', '/nowhere', '/logout', ORDERS]) {
    await page.goto(path);
    await expect(page).toHaveTitle('Sign In – Validesk Admin');
    await expect(page).toHaveURL(/\/auth\/login/);
  }
  await page.goto('/error/404');
  await expect(page.getByRole('main')).toContainText("Oops!We can't find that page");
  await page.goto('/error/500');
  await expect(page.getByRole('main')).toContainText(
    'System ErrorSomething went wrong! Please try again later.',
  );
});

test('the form names each mistake and cannot be sent with one', async ({ page }) => {
  await page.goto('/auth/login');
  const mistakes = [
    ['Email', '', 'Email is required'],
    ['Email', 'ab', 'Minimum 3 symbols'],
    ['Email', 'admin', 'Wrong email format'],
    ['Password', '', 'Password is required'],
    ['Password', 'ab', 'Minimum 3 symbols'],
  ];
  for (const [label, value, message] of mistakes) {
    await page.getByLabel(label).fill(value);
    await page.getByLabel(label).blur();
    await expect(page.getByLabel(label)).toHaveAccessibleDescription(message);
    await expect(button(page, 'Sign In')).toBeDisabled();
  }

  const signIn = await hold(page, '/api/auth/login');
  await signInWithPassword(page, 'admin');
  await expect(button(page, 'Sign In')).toBeDisabled();
  signIn.release();
  await expect(page).toHaveURL('/dashboard');
});

test('only refused credentials are called incorrect', async ({ page, server, allowErrors }) => {
  allowErrors(/auth\/login/);
  await page.goto('/auth/login');
  await signInWithPassword(page, 'admin', 'wrong');
  await expect(page.getByRole('alert')).toHaveText('The login details are incorrect.');
  await expect(page.getByLabel('Password')).toHaveValue('wrong');
  expect(server.callsTo('refreshTokens')).toEqual([]);

  for (const [status, message] of [
    [503, /server failed/],
    [429, /Too many attempts/],
  ] as const) {
    await fail(page, '/api/auth/login', status);
    await button(page, 'Sign In').click();
    await expect(page.getByRole('alert')).toHaveText(message);
  }
});

test('signing in returns to the filtered list that was asked for', async ({ page }) => {
  const wanted = `${ORDERS}?status=done&search=dvorak`;
  await page.goto(wanted);
  await signInWithPassword(page, 'billing');
  await expect(page).toHaveURL(wanted);
  await expect(searchBox(page)).toHaveValue('dvorak');
  await expect(rows(page).first()).toContainText(/Dvořák.*Paid/);
});

test('signing in never leads to another site', async ({ page }) => {
  await page.goto('/auth/login?redirect=//elsewhere.example/dashboard');
  await button(page, 'auditor@example.test').click();
  await expect(page).toHaveURL('/dashboard');
});

test('a production config offers neither Google nor accounts', async ({ page }) => {
  await configure(page, { google: undefined, accounts: undefined });
  await page.goto('/auth/login');
  await expect(page.getByRole('button')).toHaveText(['Sign In', 'English', 'Čeština']);
});

test('a storage that refuses everything still allows a session', async ({ page }) => {
  await page.addInitScript(() => {
    for (const method of ['getItem', 'setItem', 'removeItem']) {
      Storage.prototype[method] = () => {
        throw new Error('Refused');
      };
    }
  });
  await page.goto(ORDERS);
  await signInWithPassword(page, 'admin');
  await expect(rows(page)).toHaveCount(10);
});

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
    await expect(page.getByRole('alert')).toHaveText(
      'Something went wrong during the OAuth login request. Please try again.',
    );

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
