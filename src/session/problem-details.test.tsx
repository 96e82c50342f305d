import { beforeEach, expect, test } from 'vitest';

import { click } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { fail, server } from '@/testing/network';
import { typeNote } from '@/testing/orders';
import { orderPath, ORDERS } from '@/testing/paths';
import { button, field, role } from '@/testing/queries';
import { address, navigate, renderRoute } from '@/testing/render-route';

const problem = (pointer) => ({ title: 'Not valid', errors: [{ pointer, detail: 'is refused' }] });

beforeEach(async () => {
  allowErrors(/status of (401|422)/);
  await renderRoute(orderPath({ id: 1 }));
});

async function refuseRefresh() {
  fail('/api/auth/refresh', 422, problem('#/token'));
  await server.sandbox.expireAccessTokens();
}

test('an error with a pointer shows on its field', async () => {
  fail('/api/update-note-on-invoice/1', 422, problem('#/note'));
  await typeNote('Keep me');
  await click(button('Save', field('Invoice note').form));
  expect(field('Invoice note')).toHaveAccessibleDescription(/is refused/);
});

test('a 422 to a refresh leads to sign-in', async () => {
  await refuseRefresh();
  await navigate(ORDERS);
  expect(address()).toBe(`/auth/login?redirect=${encodeURIComponent(ORDERS)}`);
});

test('a 422 to a refresh over unsaved input asks to sign in on the spot', async () => {
  await typeNote('Keep me');
  await refuseRefresh();
  await click(button('Save', field('Invoice note').form));
  expect(role('dialog', 'Your session has ended')).toBeVisible();
});
