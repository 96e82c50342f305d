import { button, hold, orderPath, signInWithPassword } from '../support/helpers';
import { typeNote } from '../support/orders';
import { expect, test } from '../support/test';

test.beforeEach(({ allowErrors }) => allowErrors(/status of 401/));

test.describe('when the refresh token is revoked', () => {
  test('a write is never sent again as whoever signed in meanwhile', async ({
    page,
    context,
    server,
  }) => {
    await page.goto(orderPath({ id: 1 }));
    await typeNote(page, 'From the first person');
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
});
