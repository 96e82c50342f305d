import { expect, test, vi } from 'vitest';

import { blur, click, fill, signInWithPassword } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { configure, hold, server } from '@/testing/network';
import { ORDERS } from '@/testing/paths';
import { allByRole, button, byLabel, role, rows, searchBox } from '@/testing/queries';
import { address, renderRoute, visit } from '@/testing/render-route';

test('signed out, every address but the error pages leads to the sign-in', async () => {
  for (const path of ['/', '/auth', '/auth/other', '/dashboard', '/nowhere', '/logout', ORDERS]) {
    await renderRoute(path, { account: null });
    expect(document.title).toBe('Sign In – Validesk Admin');
    expect(address()).toMatch(/\/auth\/login/);
  }
  await visit('/error/404');
  expect(role('main')).toContainText("Oops!We can't find that page");
  await visit('/error/500');
  expect(role('main')).toContainText('System ErrorSomething went wrong! Please try again later.');
});

test('the form names each mistake and cannot be sent with one', async () => {
  await renderRoute('/auth/login', { account: null });
  const mistakes = [
    ['Email', '', 'Email is required'],
    ['Email', 'ab', 'Minimum 3 symbols'],
    ['Email', 'admin', 'Wrong email format'],
    ['Password', '', 'Password is required'],
    ['Password', 'ab', 'Minimum 3 symbols'],
  ];
  for (const [label, value, message] of mistakes) {
    await fill(byLabel(label), value);
    await blur(byLabel(label));
    expect(byLabel(label)).toHaveAccessibleDescription(message);
    expect(button('Sign In')).toBeBlocked();
  }

  const signIn = hold('/api/auth/login');
  await signInWithPassword('admin');
  expect(button('Sign In')).toBeBlocked();
  await signIn.release();
  expect(address()).toBe('/dashboard');
});

test('only refused credentials are called incorrect', async () => {
  allowErrors(/auth\/login/);
  await renderRoute('/auth/login', { account: null });
  await signInWithPassword('admin', 'wrong');
  expect(role('alert')).toHaveText('The login details are incorrect.');
  expect(byLabel('Password')).toHaveValue('wrong');
  expect(server.callsTo('refreshTokens')).toEqual([]);

  for (const [status, message] of [
    [503, /server failed/],
    [429, /Too many attempts/],
  ] as const) {
    server.switch('signIn', status);
    await click(button('Sign In'));
    expect(role('alert')).toHaveText(message);
  }
});

test('signing in returns to the filtered list that was asked for', async () => {
  const wanted = `${ORDERS}?status=done&search=dvorak`;
  await renderRoute(wanted, { account: null });
  await signInWithPassword('billing');
  expect(address()).toBe(wanted);
  expect(searchBox()).toHaveValue('dvorak');
  expect(rows()[0]).toContainText(/Dvořák.*Paid/);
});

test('signing in never leads to another site', async () => {
  await renderRoute('/auth/login?redirect=//elsewhere.example/dashboard', { account: null });
  await click(button('auditor@example.test'));
  expect(address()).toBe('/dashboard');
});

test('a production config offers neither Google nor accounts', async () => {
  configure({ google: undefined, accounts: undefined });
  await renderRoute('/auth/login', { account: null });
  expect(allByRole('button')).toHaveText(['Sign In', 'English', 'Čeština']);
});

test('a storage that refuses everything still allows a session', async () => {
  const refuse = () => {
    throw new Error('Refused');
  };
  vi.stubGlobal('localStorage', { getItem: refuse, setItem: refuse, removeItem: refuse });
  vi.spyOn(console, 'warn').mockReturnValue();
  await renderRoute(ORDERS, { account: null });
  await signInWithPassword('admin');
  expect(rows()).toHaveLength(10);
});
