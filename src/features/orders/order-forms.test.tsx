import { expect, test } from 'vitest';

import { click, comeBackLater, fill, rareAction } from '@/testing/actions';
import { passTime, settle } from '@/testing/clock';
import { allowErrors } from '@/testing/errors';
import { fail, goOffline, hold, intercept, requests, requestsTo, server } from '@/testing/network';
import { editNote, note, openWaitingOrder, typeNote } from '@/testing/orders';
import { orderPath } from '@/testing/paths';
import {
  allByText,
  button,
  byText,
  card,
  detail,
  field,
  link,
  menu,
  role,
  toasts,
} from '@/testing/queries';
import { address, renderRoute } from '@/testing/render-route';

test('a refetch updates an untouched field, and leaves a typed one unsaved', async () => {
  const { id } = await openWaitingOrder();
  const { store } = server.sandbox;
  await editNote();
  store.update('orders', id, { note: 'From a colleague' });
  await comeBackLater();
  expect(note()).toHaveValue('From a colleague');
  expect(button('Save')).toBeBlocked();

  await fill(note(), 'Mine');
  store.update('orders', id, { note: 'From another', variableSymbol: '777' });
  await comeBackLater();
  expect(detail('Variable symbol')).toHaveText('777');
  expect(note()).toHaveValue('Mine');
  expect(button('Save')).not.toBeBlocked();
  expect(server.callsTo('updateInvoiceNote')).toEqual([]);

  await click(button('Cancel'));
  expect(card('Invoice note')).toContainText('From another');
});

test('a failed refetch keeps the page and the input', async () => {
  allowErrors(/503/);
  await openWaitingOrder();
  await typeNote('Mine');
  server.switch('getOrder', 503);
  await comeBackLater();
  expect(allByText('This may be out of date.')[0]).toBeVisible();
  expect(note()).toHaveValue('Mine');
});

test('a form that opens on request takes the focus, and gives it back on Save and on Cancel', async () => {
  await openWaitingOrder();
  const opener = () => button('Edit: Invoice note');
  await typeNote('First\nline');
  await click(button('Save'));
  expect(toasts()).toContain('The note is saved.');
  expect(card('Invoice note')).toContainText('First line');
  expect(opener()).toHaveFocus();

  await editNote();
  expect(note()).toHaveFocus();
  expect(note()).toHaveValue('First\nline');
  await fill(note(), 'Second');
  await click(button('Cancel'));
  expect(card('Invoice note')).toContainText('First line');
  expect(opener()).toHaveFocus();
  await click(link('Dashboard', menu()));
  expect(address()).toBe('/dashboard');
});

test('a server that sends no note is not said to have none', async () => {
  allowErrors(/404/);
  await renderRoute(orderPath({ id: 2 }), { scenario: 'documented' });
  expect(card('Invoice note')).toContainText('The server does not send the saved note');
  await editNote();
  expect(card('Invoice note')).toContainText('A new one replaces it');
});

test('a double click sends one request, and a failed write is not retried', async () => {
  allowErrors(/503/);
  await openWaitingOrder();
  const sent = () => requests.filter(({ method }) => method === 'PATCH');
  const recover = server.switch('markPaymentAsPaid', 503);
  await click(button('Mark as paid'));
  const submit = () => button('Mark as paid', role('dialog'));
  await click(submit());
  expect(role('alert')).toContainText('Not saved');
  await passTime(5000);
  expect(sent()).toHaveLength(1);

  recover();
  const payment = hold(/mark-payment/);
  const element = submit();
  element.click();
  element.click();
  await settle();
  expect(payment.held).not.toEqual([]);
  expect(submit()).toBeBlocked();
  await payment.release();
  expect(toasts()).toContain('is paid.');
  expect(sent()).toHaveLength(2);
});

test('offline, a write says "Not saved" at once and is never sent later', async () => {
  allowErrors(/No answer/);
  await openWaitingOrder();
  await click(await rareAction('Cancel order'));
  const goOnline = await goOffline();
  await click(button('Cancel order', role('alertdialog')));
  expect(role('alert')).toContainText('Not savedThe server cannot be reached.');
  expect(allByText('This may be out of date.')[0]).toBeVisible();

  await goOnline();
  expect(allByText('This may be out of date.')).toHaveLength(0);
  expect(server.callsTo('cancelOrder')).toEqual([]);
});

test('a failed write outside a form is a toast', async () => {
  allowErrors(/503/);
  await openWaitingOrder();
  intercept(/\/seen$/, () => new Response('<h1>Unavailable</h1>', { status: 503 }));
  await click(button(/^Mark as (un)?seen$/));
  expect(toasts()).toContain('Not savedThe server failed (error 503).');
});

test('errors land on their field, from the contract and from the server', async () => {
  allowErrors(/422/);
  await openWaitingOrder();
  await typeNote('x'.repeat(501));
  await click(button('Save'));
  expect(note()).toHaveAccessibleDescription('At most 500 characters');

  fail(/update-note/, 422, { errors: [{ field: 'note', message: 'no emoji' }] });
  await fill(note(), 'Thanks 🙂');
  await click(button('Save'));
  expect(note()).toHaveAccessibleDescription('The server refused this value: no emoji');
  expect(note()).toHaveValue('Thanks 🙂');
});

test('an amount takes a comma, a point and spaces, and empty is not zero', async () => {
  allowErrors(/503/);
  await openWaitingOrder();
  server.switch('markPaymentAsPaid', 503);
  await click(button('Mark as paid'));
  const amount = () => field(/Amount received/);
  const submit = () => button('Mark as paid', role('dialog'));
  await fill(amount(), '1');
  await click(role('switch', 'Write off the rest'));

  for (const [text, value] of [
    ['19,50', 19.5],
    ['19.50', 19.5],
    ['1 234,50', 1234.5],
  ]) {
    await fill(amount(), text);
    for (let save = 0; save < 2; save += 1) {
      const before = requestsTo(/mark-payment/).length;
      await click(submit());
      expect((await requestsTo(/mark-payment/)[before].json()).amount).toBe(value);
      expect(role('alert')).toBeVisible();
    }
  }
  expect(byText('That is 36,60 Kč more than the total.')).toBeVisible();

  for (const [text, message] of [
    ['1,2,3', /Enter a number/],
    ['', 'Fill this in'],
    ['0', /above zero/],
    ['1,234', /read in two ways/],
    ['1,2345', /two decimals/],
  ]) {
    await fill(amount(), text);
    expect(amount()).toHaveAccessibleDescription(message);
  }
});

test('a slow read does not hold a finished write open', async () => {
  await openWaitingOrder();
  hold('/api/auth/verify');
  await click(button('Mark as paid'));
  await click(button('Mark as paid', role('dialog')));
  await passTime(2000);
  expect(toasts()).toContain('is paid.');
});

test('Cancel waits for a save, and a failed one keeps the form open', async () => {
  allowErrors(/503/);
  await openWaitingOrder();
  server.switch('updateInvoiceNote', 503);
  const save = hold(/update-note/);
  await typeNote('Oops');
  await click(button('Save'));
  expect(button('Cancel')).toBeBlocked();
  await save.release();
  expect(role('alert')).toContainText('Not saved');
  expect(note()).toHaveValue('Oops');
});
