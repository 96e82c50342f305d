import { writeCamt } from '../../mocks/areas/orders/statements/camt';
import {
  addOrders,
  BANK_DAY,
  expectGroups,
  IMPORT,
  PAY_CALL,
  toReview,
  upload,
  uploadTransfers,
} from '../import-support';
import {
  button,
  card,
  dialog,
  download,
  expectAccessible,
  fail,
  field,
  hold,
  link,
  ORDER_LIST_CALL,
  rows,
} from '../support/helpers';
import { expect, test } from '../support/test';

test.use({ account: 'billing' });

/** Plays a server that keeps no `bankReference`. */
const dropReferences = (page) =>
  page.route(PAY_CALL, (route) =>
    route.fallback({ postData: { ...route.request().postDataJSON(), bankReference: undefined } }),
  );

test('after a failure halfway, and a lost answer, only the unpaid are sent again', async ({
  page,
  server,
  allowErrors,
}) => {
  allowErrors(/503|ERR_FAILED/);
  const transfers = addOrders(server, 6);
  await page.route(PAY_CALL, async (route) => {
    const { orderId } = route.request().postDataJSON();
    if (orderId === transfers[1].order.id) return route.fetch().then(() => route.abort());
    return orderId > transfers[3].order.id ? route.fulfill({ status: 503 }) : route.fallback();
  });
  await page.goto(IMPORT);
  await uploadTransfers(page, transfers);
  await button(page, 'Confirm 6 payments').click();
  await expect(card(page, 'Exact')).toContainText(
    '3 orders were marked as paid. 3 payments failed.',
  );
  await expectGroups(page, 'Exact (2)', 'To review (0)', 'Already imported (4)');

  await page.unroute(PAY_CALL);
  await button(page, 'Confirm 2 payments').click();
  await expectGroups(page, 'Exact (0)', 'To review (0)', 'Already imported (6)');
  expect(server.callsTo('markPaymentAsPaid').map(({ status }) => status)).toEqual(
    Array(6).fill(204),
  );
});

test('Stop lets the payments under way finish, and sends no more', async ({ page, server }) => {
  const transfers = addOrders(server, 9);
  const { arrived, release } = await hold(page, PAY_CALL);
  await page.goto(IMPORT);
  await uploadTransfers(page, transfers);
  await button(page, 'Confirm 9 payments').click();
  await arrived;
  await button(page, 'Stop').click();
  release();
  await expectGroups(page, 'Exact (5)', 'To review (0)', 'Already imported (4)');
});

test('the browser remembers what the server does not, until the order is open again', async ({
  page,
  server,
}) => {
  const [transfer] = addOrders(server, 1);
  await dropReferences(page);
  await page.goto(IMPORT);
  await uploadTransfers(page, [transfer]);
  await button(page, 'Confirm 1 payment').click();
  await expect(page.getByText('1 order was marked as paid.')).toBeVisible();
  expect(server.bodiesOf('markPaymentAsPaid')[0]).not.toHaveProperty('bankReference');

  await page.reload();
  await uploadTransfers(page, [transfer]);
  await expectGroups(page, 'Exact (0)', 'To review (0)', 'Already imported (1)');

  await server.sandbox.reset();
  addOrders(server, 1);
  await uploadTransfers(page, [transfer]);
  await expectGroups(page, 'Exact (1)', 'To review (0)');
});

test('a movement that a colleague has just matched cannot pay a second order', async ({
  page,
  server,
}) => {
  const [mine, theirs] = addOrders(server, 2);
  await page.goto(IMPORT);
  await uploadTransfers(page, [{ ...mine, minorAmount: 100_000 }]);
  await button(page, 'Match: line 5').click();

  server.sandbox.store.update('orders', theirs.order.id, {
    status: 'done',
    paidAt: '2026-07-17T10:00:00.000Z',
    payments: [{ hash: 'theirs', status: 'paid', bankReference: mine.id }],
  });
  await button(dialog(page), /^Accept/).click();
  await expect(dialog(page)).toContainText('This movement has already paid another order.');
  await button(dialog(page), 'Cancel').click();
  await expect(rows(card(page, 'Already imported'))).toContainText([theirs.order.number]);
  expect(server.callsTo('markPaymentAsPaid')).toEqual([]);
});

test('odd dates, another currency and a price without VAT each go to review', async ({
  page,
  server,
}) => {
  const [early, late] = addOrders(server, 2);
  const [bare] = addOrders(server, 1, { priceWithVat: undefined });
  const [foreign] = addOrders(server, 1, {
    currencyCode: 'EUR',
    currencySign: '€',
    priceWithVat: 40,
  });
  await page.goto(IMPORT);
  await uploadTransfers(page, [
    { ...early, day: '2026-07-08' },
    { ...late, day: '2026-07-21' },
    bare,
    { ...foreign, minorAmount: 98_000 },
  ]);
  await expect(toReview(page)).toContainText([
    'made on 10. 7. 2026',
    'in the future',
    'which is the VAT',
    'the order is in EUR',
  ]);
  await expect(button(page, 'Match: line 6')).toBeHidden();

  await button(page, 'Match: line 5').click();
  await expect(dialog(page)).toContainText('The payment is recorded on the order’s day.');
  await expectAccessible(page);
  await button(dialog(page), 'Mark as paid').click();

  await button(page, 'Match: line 8').click();
  await button(dialog(page), 'Mark as paid').click();
  await expect(dialog(page)).toContainText('Fill this in');
  await field(dialog(page), 'Amount received (EUR)').fill('39,20');
  await button(dialog(page), 'Accept 0,80 € less').click();
  await expectGroups(page, 'Exact (0)', 'To review (2)', 'Already imported (2)');
  expect(server.bodiesOf('markPaymentAsPaid')).toMatchObject([
    { orderId: early.order.id, paidAt: early.order.createdAt },
    { orderId: foreign.order.id, amount: 39.2 },
  ]);
});

test('orders that cannot be read give an error with Retry, and no verdicts', async ({
  page,
  server,
  allowErrors,
}) => {
  allowErrors(/503/);
  const transfers = addOrders(server, 1);
  const recover = await fail(page, ORDER_LIST_CALL);
  await page.goto(IMPORT);
  await uploadTransfers(page, transfers);
  await expect(button(page, 'Retry')).toBeVisible();
  await expect(card(page, 'To review')).toBeHidden();
  await recover();
  await button(page, 'Retry').click();
  await expectGroups(page, 'Exact (1)', 'To review (0)');
});

test('20,000 movements meet orders on every page, in few calls and short tables', async ({
  page,
  server,
}) => {
  const exact = addOrders(server, 2500);
  const canceled = server.findOrder({ status: 'canceled' });
  const strangers = Array.from({ length: 17_500 }, (_, index) => ({
    id: String(90_000_000 + index),
    day: BANK_DAY,
    minorAmount: 100,
    symbol: index === 0 ? canceled.variableSymbol : String(index),
    name: 'Jana Dvořáková',
    message: '',
  }));
  await page.goto(IMPORT);
  await upload(page, writeCamt([...strangers, ...exact], BANK_DAY));
  await expectGroups(page, 'Exact (2 500)', 'To review (17 500)');
  await expect(rows(page)).toHaveCount(20);
  await expect(toReview(page).first()).toContainText('The order is cancelled.');
  expect(server.callsTo('listOrders').length).toBeLessThan(12);
});

test('the sandbox’s samples sort alike in every format', async ({ page, server }) => {
  addOrders(server, 44);
  await page.goto('/__sandbox');
  const samples = [];
  for (const format of ['GPC (ABO)', 'CSV', 'CAMT.053'])
    samples.push(await download(page, link(page, format)));

  for (const { content } of samples) {
    await page.goto(IMPORT);
    await upload(page, content);
    await expectGroups(page, 'Exact (40)', 'To review (7)', 'Ignored (3)');
    await expect(toReview(page)).toContainText([
      'VAT',
      'Too much',
      'in the message',
      'amount fits',
      'Other currency',
      'cancelled',
      'twice',
    ]);
  }
});
