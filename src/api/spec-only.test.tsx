import { beforeEach, expect, test } from 'vitest';

import { click, expectSettled, fill } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { configure, rewrite, server } from '@/testing/network';
import { waitingOrder } from '@/testing/orders';
import { customerPath, orderPath, ORDERS } from '@/testing/paths';
import {
  allByRole,
  allByText,
  button,
  byText,
  dialog,
  dialogs,
  field,
  link,
  menu,
  rows,
} from '@/testing/queries';
import { reload, renderRoute, visit } from '@/testing/render-route';

beforeEach(() => allowErrors(/status of 40[04]/));

test('what cannot be filtered, counted or saved is not offered', async () => {
  const unseen = server.sandbox.store.all('orders').filter(({ seen }) => !seen).length;
  await renderRoute('/dashboard', { scenario: 'documented' });
  expect(link(/Unseen orders/)).toHaveText(`${unseen} Unseen orders`);
  expectSettled();
  expect(allByText('Overdue proformas')).toHaveLength(0);
  expect(byText('Some counts are left out')).toBeVisible();

  await visit(customerPath(1, 'orders'));
  expect(byText('This server cannot filter the list by customer')).toBeVisible();
  expect(rows()).toHaveLength(0);
  expect(
    allByRole('button', /Export/).filter(
      (each) => !each.matches(':disabled, [aria-disabled=true]'),
    ),
  ).toEqual([]);

  await visit(customerPath(1, 'settings'));
  expect(byText('blocking is not offered')).toBeVisible();
  expect(allByRole('button', /^Block/)).toHaveLength(0);
});

test('without a hash in the order, the form asks for it', async () => {
  const order = waitingOrder();
  rewrite(`/api/orders/${order.id}`, (sent) => ({ ...sent, hash: undefined }));
  await renderRoute(orderPath(order), { scenario: 'documented' });
  await click(button('Mark as paid'));
  await fill(field('Payment hash'), order.payments.at(-1).hash);
  await click(button('Mark as paid', dialog()));
  expect(dialogs()).toHaveLength(0);
  expect(server.sandbox.store.get('orders', order.id).status).toBe('done');
});

test('the menu leaves out what is lacking, remembers it, and rechecks', async () => {
  const communication = () => allByText('Communication', menu());
  configure({ serverVersion: 'unchanged' });
  await renderRoute('/dashboard', { scenario: 'documented' });
  expect(button('Recheck the server')).toBeVisible();
  expect(communication()).toHaveLength(0);

  await server.sandbox.switchScenario('default');
  await reload();
  expectSettled();
  expect(link('Orders', menu())).toBeVisible();
  expect(communication()).toHaveLength(0);

  await click(button('Recheck the server'));
  expect(communication()).toHaveLength(1);
  expect(byText('Overdue proformas')).toBeVisible();
  expect(allByRole('button', 'Recheck the server')).toHaveLength(0);
});

test('what config.json says is lacking is never asked for', async () => {
  configure({ lacks: ['listEmails', 'listSms', 'listOrders.search'] });
  const { number } = waitingOrder();
  await renderRoute(`${ORDERS}?search=${number}`);
  expect(rows()).toHaveText([new RegExp(number)]);
  expect(allByText('Communication', menu())).toHaveLength(0);
  expect(server.callsTo('listEmails')).toEqual([]);
  expect(server.callsTo('listOrders').filter(({ url }) => url.searchParams.has('search'))).toEqual(
    [],
  );
});
