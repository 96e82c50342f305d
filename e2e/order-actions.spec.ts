import {
  button,
  card,
  detail,
  download,
  expectLasting,
  field,
  orderPath,
  pdfText,
  rows,
  title,
  toasts,
} from './support/helpers';
import { waitingOrder } from './support/orders';
import { expect, test } from './support/test';

test('seen and unseen last', async ({ page, server }) => {
  await page.goto(orderPath(server.findOrder({ seen: false })));
  await button(page, 'Mark as seen').click();
  await expect(button(page, 'Mark as unseen')).toBeVisible();
  await page.reload();
  await button(page, 'Mark as unseen').click();
  await expect(page.getByText('Unseen', { exact: true })).toBeVisible();
  expect(server.callsTo('setOrderSeen').map(({ body }) => body)).toEqual([
    { seen: true },
    { seen: false },
  ]);
});

test('the note lasts, and is printed on the proforma', async ({ page, server }) => {
  const order = waitingOrder(server);
  const note = 'Příliš žluťoučký <b>kůň</b>';
  await page.goto(orderPath(order));
  await field(page, 'Invoice note').fill(note);
  await button(page, 'Save').click();
  await expect(toasts(page)).toContainText('The note is saved.');
  expect(server.callsTo('updateInvoiceNote')[0].body).toEqual({ note });

  await page.reload();
  await expect(field(page, 'Invoice note')).toHaveValue(note);
  const proforma = await download(page, button(page, 'Download proforma'));
  expect(proforma.name).toBe(`fa_${order.proformaNumber}.pdf`);
  expect(await pdfText(proforma)).toContain(note);
});

test('an order is paid on the picked day, by its payment’s hash', async ({ page, server }) => {
  const order = server.sandbox.store.update('orders', waitingOrder(server).id, {
    createdAt: '2026-07-10T08:00:00.000Z',
  });
  await page.goto(orderPath(order));
  await button(page, 'Mark as paid').click();
  const dialog = page.getByRole('dialog', { name: /as paid/ });
  const date = field(dialog, 'Date of payment');
  await expect(date).toHaveValue('20. 7. 2026');

  for (const [day, message] of [
    ['21. 7. 2026', /after today/],
    ['9. 7. 2026', /before the order/],
    ['', 'Fill this in'],
  ]) {
    await date.fill(day);
    await button(dialog, 'Mark as paid').click();
    await expect(date).toHaveAccessibleDescription(message);
  }
  await button(dialog, 'Open the calendar').click();
  await button(page, /15 July 2026/).click();
  await button(dialog, 'Mark as paid').click();
  await expect(toasts(page)).toContainText(`Order ${order.number} is paid.`);
  expect(server.callsTo('markPaymentAsPaid').map(({ body }) => body)).toEqual([
    {
      orderId: order.id,
      hash: order.payments[0].hash,
      amount: 1197.9,
      paidAt: '2026-07-15T10:00:00.000Z',
    },
  ]);

  await page.reload();
  await expect(detail(card(page, 'Summary'), 'Paid')).toHaveText('15. 7. 2026');
  await expect(rows(card(page, 'Payments'))).toContainText([
    'ReceivedTransfer15. 7. 2026Alena Králová',
  ]);
});

test('paying what a colleague has just paid says so, and the page catches up', async ({
  page,
  server,
  allowErrors,
}) => {
  allowErrors(/409/);
  const order = waitingOrder(server);
  await page.goto(orderPath(order));
  await button(page, 'Mark as paid').click();
  const colleague = await server.signIn('billing');
  await colleague.send('PATCH', '/api/mark-payment-as-paid', {
    orderId: order.id,
    hash: order.payments[0].hash,
  });

  await button(page.getByRole('dialog'), 'Mark as paid').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    'This order is already paid.',
  );
  await expect(button(page.getByRole('dialog'), 'Mark as paid')).toBeDisabled();
  await button(page, 'Cancel').click();
  await expect(rows(card(page, 'Payments'))).toContainText(['Markéta Šimková']);
  await expect(toasts(page)).toBeHidden();
});

test('cancelling asks first, and lasts', async ({ page, server }) => {
  await page.goto(orderPath(server.findOrder({ status: 'new' })));
  await button(page, 'Cancel order').click();
  await button(page, 'Keep order').click();
  await expect(button(page, 'Cancel order')).toBeFocused();
  expect(server.callsTo('cancelOrder')).toEqual([]);

  await button(page, 'Cancel order').click();
  await button(page.getByRole('alertdialog'), 'Cancel order').click();
  await expect(toasts(page)).toContainText('is cancelled.');
  await page.reload();
  await expect(title(page).locator('..')).toContainText('Cancelled');
});

test('only new and waiting orders can be paid or cancelled', async ({ page, server }) => {
  const cases = [
    ['new', 'New', 2],
    ['waiting-payment', 'Waiting for payment', 2],
    ['done', 'Paid', 0],
    ['canceled', 'Cancelled', 0],
    ['chargeback', 'chargeback', 0],
  ];
  for (const [status, badge, actions] of cases) {
    await page.goto(orderPath(server.findOrder({ status })));
    await expect(title(page).locator('..')).toContainText(badge);
    await expect(button(page, /^(Mark as paid|Cancel order)$/)).toHaveCount(actions);
  }
});

test("a colleague's note on an order is not overwritten unasked", async ({ page, server }) => {
  const order = server.findOrder({ status: 'waiting-payment' });
  await page.goto(orderPath(order));
  await field(page, 'Invoice note').fill('Mine');
  server.sandbox.store.update('orders', order.id, { note: 'Theirs' });
  await button(page, 'Save').click();
  await page.getByRole('radio', { name: 'Keep theirs: Theirs' }).check();
  await button(page, 'Save my choice').click();
  await expect(toasts(page)).toContainText('The note is saved.');
  await expectLasting(page, () => expect(field(page, 'Invoice note')).toHaveValue('Theirs'));
});
