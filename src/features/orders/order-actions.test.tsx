import { expect, test } from 'vitest';

import { click, fill, rareAction, rareActions } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { server } from '@/testing/network';
import { typeNote, waitingOrder } from '@/testing/orders';
import { orderPath } from '@/testing/paths';
import {
  allByRole,
  button,
  byText,
  card,
  detail,
  field,
  role,
  rows,
  title,
  toasts,
} from '@/testing/queries';
import { expectLasting, reload, renderRoute } from '@/testing/render-route';

test('seen and unseen last', async () => {
  await renderRoute(orderPath(server.findOrder({ seen: false })));
  await click(button('Mark as seen'));
  expect(button('Mark as unseen')).toBeVisible();
  await reload();
  await click(button('Mark as unseen'));
  expect(byText(/^Unseen$/)).toBeVisible();
  expect(server.callsTo('setOrderSeen').map(({ body }) => body)).toEqual([
    { seen: true },
    { seen: false },
  ]);
});

test('an order is paid on the picked day, by its payment’s hash', async () => {
  const order = server.sandbox.store.update('orders', waitingOrder().id, {
    createdAt: '2026-07-10T08:00:00.000Z',
  });
  await renderRoute(orderPath(order));
  await click(button('Mark as paid'));
  const dialog = () => role('dialog', /as paid/);
  const date = () => field('Date of payment', dialog());
  expect(date()).toHaveValue('20. 7. 2026');

  for (const [day, message] of [
    ['21. 7. 2026', /after today/],
    ['9. 7. 2026', /before the order/],
    ['', 'Fill this in'],
  ]) {
    await fill(date(), day);
    await click(button('Mark as paid', dialog()));
    expect(date()).toHaveAccessibleDescription(message);
  }
  await click(button('Open the calendar', dialog()));
  await click(button(/15 July 2026/));
  await click(button('Mark as paid', dialog()));
  expect(toasts()).toContain(`Order ${order.number} is paid.`);
  expect(server.callsTo('markPaymentAsPaid').map(({ body }) => body)).toEqual([
    {
      orderId: order.id,
      hash: order.payments[0].hash,
      amount: 1197.9,
      paidAt: '2026-07-15T10:00:00.000Z',
    },
  ]);

  await reload();
  expect(detail('Paid', card('Summary'))).toHaveText('15. 7. 2026');
  expect(rows(card('Payments'))).toHaveText([/ReceivedTransfer15\. 7\. 2026Alena Králová/]);
});

test('paying what a colleague has just paid says so, and the page catches up', async () => {
  allowErrors(/409/);
  const order = waitingOrder();
  await renderRoute(orderPath(order));
  await click(button('Mark as paid'));
  const colleague = await server.signIn('billing');
  await colleague.send('PATCH', '/api/mark-payment-as-paid', {
    orderId: order.id,
    hash: order.payments[0].hash,
  });

  await click(button('Mark as paid', role('dialog')));
  expect(role('alert', undefined, role('dialog'))).toHaveTextContent('This order is already paid.');
  expect(button('Mark as paid', role('dialog'))).toBeBlocked();
  await click(button('Cancel'));
  expect(rows(card('Payments'))).toHaveText([/Markéta Šimková/]);
  expect(toasts()).toBe('');
});

test('cancelling asks first, and lasts', async () => {
  await renderRoute(orderPath(server.findOrder({ status: 'new' })));
  await click(await rareAction('Cancel order'));
  await click(button('Keep order'));
  expect(button('More actions')).toHaveFocus();
  expect(server.callsTo('cancelOrder')).toEqual([]);

  await click(await rareAction('Cancel order'));
  await click(button('Cancel order', role('alertdialog')));
  expect(toasts()).toContain('is cancelled.');
  await reload();
  expect(title().parentElement).toHaveTextContent('Cancelled');
});

test('only new and waiting orders can be paid or cancelled', async () => {
  const cases = [
    ['new', 'New', 2],
    ['waiting-payment', 'Waiting for payment', 2],
    ['done', 'Paid', 0],
    ['canceled', 'Cancelled', 0],
    ['chargeback', 'chargeback', 0],
  ];
  for (const [status, badge, actions] of cases) {
    await renderRoute(orderPath(server.findOrder({ status })));
    expect(title().parentElement).toHaveTextContent(badge);
    expect([
      ...allByRole('button', 'Mark as paid'),
      ...(await rareActions('Cancel order')),
    ]).toHaveLength(actions);
  }
});

test("a colleague's note on an order is not overwritten unasked", async () => {
  const order = server.findOrder({ status: 'waiting-payment' });
  await renderRoute(orderPath(order));
  await typeNote('Mine');
  server.sandbox.store.update('orders', order.id, { note: 'Theirs' });
  await click(button('Save'));
  await click(role('radio', 'Keep theirs: Theirs'));
  await click(button('Save my choice'));
  expect(toasts()).toContain('The note is saved.');
  await expectLasting(() => expect(card('Invoice note')).toContainText('Theirs'));
});
