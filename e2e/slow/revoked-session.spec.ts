import {
  button,
  comeBackLater,
  expectSettled,
  fail,
  field,
  hold,
  orderPath,
  ORDERS,
  signInWithPassword,
  title,
  toasts,
} from '../support/helpers';
import { expect, test } from '../support/test';

test.beforeEach(({ allowErrors }) => allowErrors(/status of 401/));

test.describe('when the refresh token is revoked', () => {
  async function saveAfterRevocation(page, server) {
    await page.goto(orderPath({ id: 1 }));
    await field(page, 'Invoice note').fill('Do not lose me');
    await server.sandbox.endSessions();
    await button(page, 'Save').click();
    return page.getByRole('dialog', { name: 'Your session has ended' });
  }

  test('the same person signs in over the page and gets the input back', async ({
    page,
    server,
  }) => {
    await signInWithPassword(await saveAfterRevocation(page, server), 'admin');
    await expect(field(page, 'Invoice note')).toHaveValue('Do not lose me');
    await button(page, 'Save').click();
    await expect(toasts(page)).toContainText('The note is saved.');
    expect(server.sandbox.store.get('orders', 1).note).toBe('Do not lose me');
  });

  test('another person gets a clean dashboard', async ({ page, server }) => {
    await signInWithPassword(await saveAfterRevocation(page, server), 'billing');
    await expect(page).toHaveURL('/dashboard');
    await expect(button(page, 'User menu: Markéta Šimková')).toBeVisible();
    expect(server.sandbox.store.get('orders', 1).note).not.toBe('Do not lose me');
  });

  test('input in an open dialog comes back too', async ({ page, server }) => {
    await page.goto(orderPath(server.findOrder({ status: 'waiting-payment' })));
    await button(page, 'Mark as paid').click();
    await field(page, /Amount received/).fill('12,50');
    await server.sandbox.endSessions();
    await button(page.getByRole('dialog'), 'Mark as paid').click();

    await signInWithPassword(page.getByRole('dialog', { name: 'Your session has ended' }), 'admin');
    await expect(field(page, /Amount received/)).toHaveValue('12,50');
    await button(page.getByRole('dialog'), 'Mark as paid').click();
    await expect(toasts(page)).toContainText('is paid.');
  });

  test('a write with nothing typed waits too, and a failed check says so', async ({
    page,
    server,
    allowErrors,
  }) => {
    allowErrors(/503/);
    await page.goto(orderPath(server.findOrder({ status: 'waiting-payment' })));
    await button(page, 'Mark as paid').click();
    await server.sandbox.endSessions();
    await button(page.getByRole('dialog'), 'Mark as paid').click();

    const signIn = page.getByRole('dialog', { name: 'Your session has ended' });
    await expect(signIn).toBeVisible();
    const recover = await fail(page, '/api/auth/verify');
    await signInWithPassword(signIn, 'admin');
    await expect(signIn.getByRole('alert')).toContainText('error 503');
    await recover();
    await button(signIn, 'Sign In').click();
    await expect(page.getByRole('dialog', { name: /as paid/ })).toContainText('Not saved');
  });

  test('a write is never sent again as whoever signed in meanwhile', async ({
    page,
    context,
    server,
  }) => {
    await page.goto(orderPath({ id: 1 }));
    await field(page, 'Invoice note').fill('From the first person');
    const save = await hold(page, /update-note/);
    await hold(page, '/api/auth/verify');
    await button(page, 'Save').click();
    await save.arrived;
    await server.sandbox.endSessions();

    const other = await context.newPage();
    await other.goto('/dashboard');
    await signInWithPassword(other, 'billing');
    await expect(button(other, 'User menu: Markéta Šimková')).toBeVisible();
    save.release();
    await expect(page.getByText('Not saved')).toBeAttached();
    expect(server.callsTo('updateInvoiceNote').map(({ status }) => status)).toEqual([401]);
  });

  test('with nothing unsaved, the sign-in page leads back to the page', async ({
    page,
    server,
  }) => {
    await page.goto(`${ORDERS}?status=new`);
    await expectSettled(page);
    await server.sandbox.endSessions();
    await comeBackLater(page);
    await expect(title(page)).toHaveText('Sign In');
    await expect(page.getByText('Your session has ended')).toBeVisible();
    await signInWithPassword(page, 'admin');
    await expect(page).toHaveURL(`${ORDERS}?status=new`);
  });
});
