import { beforeEach, expect, test, vi } from 'vitest';

import { chooseInUserMenu, click, comeBackLater } from '@/testing/actions';
import { passTime } from '@/testing/clock';
import { allowErrors } from '@/testing/errors';
import { disconnect, requestsTo, server } from '@/testing/network';
import { typeNote } from '@/testing/orders';
import { orderPath, ORDERS } from '@/testing/paths';
import {
  allByRole,
  allByText,
  button,
  byText,
  card,
  detail,
  field,
  link,
  menu,
  role,
  rows,
  title,
  toasts,
} from '@/testing/queries';
import { address, closePage, renderRoute, visit } from '@/testing/render-route';

const REFRESH = '/api/auth/refresh';
const HOUR = 3_600_000;

beforeEach(() => allowErrors(/status of 401/));

test('a cold start with an expired token refreshes once and shows the page', async () => {
  await renderRoute('/error/404');
  await closePage();
  server.advanceClock(2 * HOUR);
  await passTime(2 * HOUR);
  const moves = [vi.spyOn(history, 'pushState'), vi.spyOn(history, 'replaceState')];

  await visit(ORDERS);
  expect(rows()).toHaveLength(10);
  expect(server.callsTo('refreshTokens')).toHaveLength(1);
  expect(moves.flatMap(({ mock }) => mock.calls).join()).not.toContain('/auth');
});

test('waking after two hours refreshes once', async () => {
  await renderRoute(ORDERS);
  server.advanceClock(2 * HOUR);
  await passTime(2 * HOUR);

  await click(link('Dashboard', menu()));
  expect(detail('Today', card('Orders'))).toHaveText(/\d/);
  const [refresh, ...others] = server.callsTo('refreshTokens');
  expect(others).toEqual([]);
  expect(refresh.headers.get('Authorization')).toBe(`Bearer ${refresh.body.token}`);
});

test('the timer refreshes before the token expires', async () => {
  await renderRoute(ORDERS);
  await passTime(14 * 60_000 + 40_000);
  expect(server.callsTo('refreshTokens').length).toBe(1);
  expect(server.sandbox.calls.filter(({ status }) => status === 401)).toEqual([]);
});

test('an outage during a refresh keeps the session and a half-typed note', async () => {
  allowErrors(/auth\/refresh/);
  await renderRoute(orderPath({ id: 1 }));
  await typeNote('Half a sen');
  const reconnect = disconnect(REFRESH);
  await server.sandbox.expireAccessTokens();

  await click(button('Save'));
  expect(byText('Reconnecting to the server…')).toBeVisible();

  expect(role('alert')).toContainText('Not saved');

  reconnect();
  const recover = server.switch('refreshTokens', 503);
  const tries = requestsTo(REFRESH).length;
  await passTime(10_000);
  expect(requestsTo(REFRESH).length).toBeGreaterThan(tries);
  expect(byText('Reconnecting to the server…')).toBeVisible();

  recover();
  await passTime(10_000);
  expect(allByText('Reconnecting to the server…')).toHaveLength(0);
  expect(field('Invoice note')).toHaveValue('Half a sen');
  await click(button('Save'));
  expect(toasts()).toContain('The note is saved.');
});

test('an outage at a cold start is an error with Retry, not a sign-out', async () => {
  allowErrors(/503/);
  const recover = server.switch('getCurrentUser', 503);
  await renderRoute(ORDERS);
  expect(title()).toHaveText('System Error');
  recover();
  await click(button('Retry'));
  expect(rows()).toHaveLength(10);
});

test('a 403 never signs out', async () => {
  allowErrors(/403/);
  server.switch('listOrders', 403);
  await renderRoute(ORDERS);
  expect(role('alert')).toContainText('You do not have the permission for this.');
  expect(server.callsTo('refreshTokens')).toEqual([]);
});

test('a request that is refused twice is not sent a third time', async () => {
  await renderRoute(orderPath({ id: 1 }));
  server.switch('setOrderSeen', 401);

  await click(button('Mark as unseen'));
  expect(toasts()).toContain('did not accept your sign-in');
  expect(requestsTo(/\/seen$/)).toHaveLength(2);
  expect(server.callsTo('refreshTokens')).toHaveLength(1);
});

test('losing a capability closes the open page', async () => {
  allowErrors(/403/);
  await renderRoute(ORDERS);
  server.sandbox.store.update('staff', 1, { role: 'auditor' });
  await comeBackLater();
  expect(address()).toBe('/dashboard');
  expect(byText('It needs the permission: Manage orders.')).toBeVisible();
  expect(allByRole('link', 'Orders', menu())).toHaveLength(0);
});

test.each([204, 503])(
  'signing out ends the session here when the server says %i',
  async (status) => {
    allowErrors(/503/);
    if (status === 503) server.switch('signOut', 503);
    await renderRoute(ORDERS);
    await chooseInUserMenu('Sign out');
    expect(title()).toHaveText('Sign In');
    expect(localStorage.getItem('validesk.auth')).toBeNull();
    expect(server.sandbox.store.all('sessions')).toHaveLength(status === 204 ? 0 : 1);
  },
);
