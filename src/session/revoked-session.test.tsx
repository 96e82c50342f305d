import { beforeEach, describe, expect, test } from 'vitest';

import { click, comeBackLater, expectSettled, fill, signInWithPassword } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { server } from '@/testing/network';
import { typeNote } from '@/testing/orders';
import { orderPath, ORDERS } from '@/testing/paths';
import { button, byText, field, role, title, toasts } from '@/testing/queries';
import { address, renderRoute } from '@/testing/render-route';

beforeEach(() => allowErrors(/status of 401/));

const signIn = () => role('dialog', 'Your session has ended');

describe('when the refresh token is revoked', () => {
  async function saveAfterRevocation() {
    await renderRoute(orderPath({ id: 1 }));
    await typeNote('Do not lose me');
    await server.sandbox.endSessions();
    await click(button('Save'));
    expect(signIn()).toBeVisible();
  }

  test('the same person signs in over the page and gets the input back', async () => {
    await saveAfterRevocation();
    await signInWithPassword('admin');
    expect(field('Invoice note')).toHaveValue('Do not lose me');
    await click(button('Save'));
    expect(toasts()).toContain('The note is saved.');
    expect(server.sandbox.store.get('orders', 1).note).toBe('Do not lose me');
  });

  test('another person gets a clean dashboard', async () => {
    await saveAfterRevocation();
    await signInWithPassword('billing');
    expect(address()).toBe('/dashboard');
    expect(button('User menu: Markéta Šimková')).toBeVisible();
    expect(server.sandbox.store.get('orders', 1).note).not.toBe('Do not lose me');
  });

  test('input in an open dialog comes back too', async () => {
    await renderRoute(orderPath(server.findOrder({ status: 'waiting-payment' })));
    await click(button('Mark as paid'));
    await fill(field(/Amount received/), '12,50');
    await server.sandbox.endSessions();
    await click(button('Record part payment'));

    expect(signIn()).toBeVisible();
    await signInWithPassword('admin');
    expect(field(/Amount received/)).toHaveValue('12,50');
    await click(button('Record part payment'));
    expect(toasts()).toContain('is recorded.');
  });

  test('a write with nothing typed waits too, and a failed check says so', async () => {
    allowErrors(/503/);
    await renderRoute(orderPath(server.findOrder({ status: 'waiting-payment' })));
    await click(button('Mark as paid'));
    await server.sandbox.endSessions();
    await click(button('Mark as paid', role('dialog')));

    expect(signIn()).toBeVisible();
    const recover = server.switch('getCurrentUser', 503);
    await signInWithPassword('admin');
    expect(role('alert', undefined, signIn())).toContainText('error 503');
    recover();
    await click(button('Sign In', signIn()));
    expect(role('dialog', /as paid/)).toContainText('Not saved');
  });

  test('with nothing unsaved, the sign-in page leads back to the page', async () => {
    await renderRoute(`${ORDERS}?status=new`);
    expectSettled();
    await server.sandbox.endSessions();
    await comeBackLater();
    expect(title()).toHaveText('Sign In');
    expect(byText('Your session has ended')).toBeVisible();
    await signInWithPassword('admin');
    expect(address()).toBe(`${ORDERS}?status=new`);
  });
});
