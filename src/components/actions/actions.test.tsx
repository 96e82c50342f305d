import { expect, test } from 'vitest';

import { click, clickBlocked, fill, press, rareAction } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { rewrite, server } from '@/testing/network';
import { waitingOrder } from '@/testing/orders';
import { orderPath } from '@/testing/paths';
import { allByRole, button, dialog, dialogs, role, toasts } from '@/testing/queries';
import { renderRoute } from '@/testing/render-route';

async function searchPalette(text) {
  await press('{Control>}k{/Control}');
  await fill(role('combobox', undefined, dialog()), text);
}

test("the palette runs the open record's action, with its question", async () => {
  const order = waitingOrder();
  await renderRoute(orderPath(order));
  await searchPalette('cancel order');
  await click(role('option', /^Cancel order/));
  expect(server.callsTo('cancelOrder')).toEqual([]);

  await click(button('Cancel order', dialog()));
  expect(server.callsTo('cancelOrder')).toHaveLength(1);
  expect(toasts()).toContain(order.number);

  await searchPalette('cancel order');
  expect(allByRole('option', /^Cancel order/)).toEqual([]);
});

test("a record's actions leave the palette with its page", async () => {
  await renderRoute(orderPath(waitingOrder()));
  await click(role('link', 'Dashboard'));
  await searchPalette('mark as paid');
  expect(allByRole('option', /^Mark as paid/)).toEqual([]);
});

test('a blocked action says why, and sends nothing', async () => {
  await renderRoute('/admin/users/1');
  await clickBlocked(await rareAction('Deactivate'));
  expect(toasts()).toContain('You cannot delete or deactivate yourself.');
  expect(dialogs()).toEqual([]);
  expect(server.callsTo('updateStaffMember')).toEqual([]);
});

test('an action without a question reports its failure once', async () => {
  allowErrors(/503/);
  await renderRoute(orderPath(server.findOrder({ seen: false })));
  server.switch('setOrderSeen', 503);
  await click(button('Mark as seen'));
  expect(toasts().match(/Not saved/g)).toHaveLength(1);
  expect(button('Mark as seen')).not.toBeBlocked();
});

test('an action is not offered on a field that the server left out', async () => {
  const order = server.findOrder({ seen: true });
  rewrite(`/api/orders/${order.id}`, (sent) => ({ ...sent, seen: undefined }));
  await renderRoute(orderPath(order));
  expect(role('heading', new RegExp(order.number))).toBeVisible();
  expect(allByRole('button', 'Mark as unseen')).toEqual([]);
});
