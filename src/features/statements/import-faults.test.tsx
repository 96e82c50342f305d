import { expect, test } from 'vitest';

import { click, fill } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { hold, intercept, server } from '@/testing/network';
import { IMPORT } from '@/testing/paths';
import {
  allByRole,
  button,
  byText,
  card,
  dialog,
  field,
  link,
  menu,
  role,
  rows,
} from '@/testing/queries';
import { address, reload, renderRoute } from '@/testing/render-route';
import { groups, toReview, uploadTransfers } from '@/testing/statements';
import { addOrders } from '@/testing/transfers';

const PAY_CALL = /mark-payment-as-paid/;

/** Plays a server that keeps no `bankReference`. */
const dropReferences = () =>
  intercept(PAY_CALL, async (request, next) => {
    const body = JSON.stringify({ ...(await request.json()), bankReference: undefined });
    return next(
      new Request(request.url, { method: request.method, headers: request.headers, body }),
    );
  });

test('after a failure halfway, and a lost answer, only the unpaid are sent again', async () => {
  allowErrors(/503|No answer/);
  const transfers = addOrders(server, 6);
  const recover = intercept(PAY_CALL, async (request, next) => {
    const { orderId } = await request.clone().json();
    if (orderId === transfers[1].order.id) return next(request).then(() => Response.error());
    return orderId > transfers[3].order.id ? new Response(null, { status: 503 }) : next(request);
  });
  await renderRoute(IMPORT, { account: 'billing' });
  await uploadTransfers(transfers);
  await click(button('Confirm 6 payments'));
  expect(card('Exact')).toContainText('4 orders were marked as paid. 2 payments failed.');
  expect(groups()).toHaveText(['Exact (2)', 'To review (0)', 'Already imported (4)']);

  recover();
  await click(button('Confirm 2 payments'));
  expect(groups()).toHaveText(['Exact (0)', 'To review (0)', 'Already imported (6)']);
  expect(server.callsTo('markPaymentAsPaid').map(({ status }) => status)).toEqual(
    Array(6).fill(204),
  );
});

test('Stop lets the payments under way finish, and sends no more', async () => {
  const transfers = addOrders(server, 9);
  const { held, release } = hold(PAY_CALL);
  await renderRoute(IMPORT, { account: 'billing' });
  await uploadTransfers(transfers);
  await click(button('Confirm 9 payments'));
  expect(held).not.toEqual([]);
  await click(button('Stop'));
  await release();
  expect(groups()).toHaveText(['Exact (5)', 'To review (0)', 'Already imported (4)']);
});

test('the browser remembers what the server does not, until the order is open again', async () => {
  const [transfer] = addOrders(server, 1);
  dropReferences();
  await renderRoute(IMPORT, { account: 'billing' });
  await uploadTransfers([transfer]);
  await click(button('Confirm 1 payment'));
  expect(byText('1 order was marked as paid.')).toBeVisible();
  expect(server.bodiesOf('markPaymentAsPaid')[0]).not.toHaveProperty('bankReference');

  await reload();
  await uploadTransfers([transfer]);
  expect(groups()).toHaveText(['Exact (0)', 'To review (0)', 'Already imported (1)']);

  await server.sandbox.reset();
  addOrders(server, 1);
  await uploadTransfers([transfer]);
  expect(groups()).toHaveText(['Exact (1)', 'To review (0)']);
});

test('a movement that a colleague has just matched cannot pay a second order', async () => {
  const [mine, theirs] = addOrders(server, 2);
  await renderRoute(IMPORT, { account: 'billing' });
  await uploadTransfers([{ ...mine, minorAmount: 100_000 }]);
  await click(button('Match: line 5'));

  server.sandbox.store.update('orders', theirs.order.id, {
    status: 'done',
    paidAt: '2026-07-17T10:00:00.000Z',
    payments: [{ hash: 'theirs', status: 'paid', bankReference: mine.id }],
  });
  await click(button('Record part payment'));
  expect(dialog()).toContainText('This movement has already paid another order.');
  await click(button('Cancel', dialog()));
  expect(rows(card('Already imported'))).toContainText([theirs.order.number]);
  expect(server.callsTo('recordPayment')).toEqual([]);
});

test('odd dates, another currency and a price without VAT each go to review', async () => {
  const [early, late] = addOrders(server, 2);
  const [bare] = addOrders(server, 1, { priceWithVat: undefined });
  const [foreign] = addOrders(server, 1, {
    currencyCode: 'EUR',
    currencySign: '€',
    priceWithVat: 40,
  });
  await renderRoute(IMPORT, { account: 'billing' });
  await uploadTransfers([
    { ...early, day: '2026-07-08' },
    { ...late, day: '2026-07-21' },
    bare,
    { ...foreign, minorAmount: 98_000 },
  ]);
  expect(toReview()).toContainText([
    'made on 10. 7. 2026',
    'in the future',
    'which is the VAT',
    'the order is in EUR',
  ]);
  expect(allByRole('button', 'Match: line 6')).toHaveLength(0);

  await click(button('Match: line 5'));
  expect(dialog()).toContainText('The payment is recorded on the order’s day.');

  await click(button('Mark as paid', dialog()));

  await click(button('Match: line 8'));
  await click(button('Mark as paid', dialog()));
  expect(dialog()).toContainText('Fill this in');
  await fill(field('Amount received (EUR)', dialog()), '39,20');
  await click(role('switch', 'Write off the rest'));
  await click(button('Accept 0,80 € less', dialog()));
  expect(groups()).toHaveText(['Exact (0)', 'To review (2)', 'Already imported (2)']);
  expect(server.bodiesOf('markPaymentAsPaid')).toMatchObject([
    { orderId: early.order.id, paidAt: early.order.createdAt },
    { orderId: foreign.order.id, amount: 39.2 },
  ]);
});

test('orders that cannot be read give an error with Retry, and no verdicts', async () => {
  allowErrors(/503/);
  const transfers = addOrders(server, 1);
  const recover = server.switch('listOrders', 503);
  await renderRoute(IMPORT, { account: 'billing' });
  await uploadTransfers(transfers);
  expect(button('Retry')).toBeVisible();
  expect(allByRole('region', 'To review')).toHaveLength(0);
  recover();
  await click(button('Retry'));
  expect(groups()).toHaveText(['Exact (1)', 'To review (0)']);
});

test('leaving asks while movements wait for a decision, and not afterwards', async () => {
  await renderRoute(IMPORT, { account: 'billing' });
  await uploadTransfers(addOrders(server, 2));
  await click(link('Dashboard', menu()));
  await click(button('Cancel', role('alertdialog', 'Unsaved changes')));

  await click(button('Confirm 2 payments'));
  await click(link('Dashboard', menu()));
  expect(address()).toBe('/dashboard');
});
