import { expect, test } from 'vitest';

import { click, doubleClick, expectSettled, fill, press } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { disconnect, fail, hold, requestsTo, server } from '@/testing/network';
import { rowLinks } from '@/testing/orders';
import { ORDERS } from '@/testing/paths';
import {
  allByRole,
  button,
  card,
  dialog,
  field,
  link,
  role,
  rowChecks,
  title,
  toasts,
  views,
} from '@/testing/queries';
import { goBack, reload, renderRoute } from '@/testing/render-route';

const bar = () => card('Selection');
const listed = (name) => allByRole('listitem', undefined, role('list', name, dialog()));
const selectPage = () => click(role('checkbox', 'Select this page'));
const unseenIds = () =>
  server.sandbox.store
    .all('orders')
    .filter(({ seen }) => !seen)
    .map(({ id }) => id);

test('shift selects a range, and the selection follows ids', async () => {
  await renderRoute(ORDERS);
  await click(rowChecks()[1]);
  await press('{Shift>}');
  await click(rowChecks()[4]);
  await press('{/Shift}');
  expect(bar()).toContainText('4 selected');
  const checked = () => rowLinks().filter((_, index) => rowChecks()[index].checked);
  const numbers = ['OBJ-101499', 'OBJ-101498', 'OBJ-101497', 'OBJ-101496'];
  expect(checked()).toHaveText(numbers);

  await click(button('Number'));
  expect(rowLinks()[0]).toHaveText('OBJ-100001');
  expect(checked()).toHaveLength(0);
  await click(button('Last page'));
  expect(checked()).toHaveText(numbers.toReversed());

  await click(rowLinks()[0]);
  expect(title()).toHaveText(/^Order OBJ/);
  await goBack();
  expect(checked()).toHaveText(numbers.toReversed());
  await click(button('Clear the selection'));
  expect(allByRole('region', 'Selection')).toHaveLength(0);
});

test('cancelling leaves out what does not fit, with the reason, and has no Undo', async () => {
  const { store } = server.sandbox;
  const orders = ['done', 'canceled', 'new', 'waiting-payment'].map((status) =>
    server.findOrder({ status }),
  );
  store.replaceAll('orders', orders);
  await renderRoute(ORDERS);
  await selectPage();
  await click(button('Cancel orders', bar()));
  expect(listed('Left out')).toHaveText([
    new RegExp(`^${orders[1].number} .*This order is no longer open\\.$`),
    new RegExp(`^${orders[0].number} .*This order is already paid\\.$`),
  ]);
  expect(dialog()).toContainText('This cannot be undone.');
  expect(server.callsTo('cancelOrder')).toEqual([]);

  await doubleClick(button('Cancel orders (2)', dialog()));
  expect(listed('Included')).toHaveText([/Done$/, /Done$/]);
  expect(allByRole('button', 'Undo', dialog())).toHaveLength(0);
  expect(server.callsTo('cancelOrder')).toHaveLength(2);
  await reload();
  expect(link('Cancelled 3', views())).toBeVisible();
});

test('four rows run at a time, failures can be retried, and Undo puts all back', async () => {
  allowErrors(/503/);
  const before = unseenIds();
  const recover = fail(`/api/orders/${before.at(-3)}/seen`);
  const writes = hold(/\/seen$/);
  const sent = () => requestsTo(/\/seen$/);
  await renderRoute(`${ORDERS}?seen=no`);
  await selectPage();
  await click(button('Mark as seen', bar()));
  await doubleClick(button('Mark as seen (10)', dialog()));
  expect(role('progressbar', '0 of 10', dialog())).toBeVisible();
  expect(sent().length).toBe(4);

  await writes.release();
  expect(role('status', undefined, dialog())).toHaveText('Done: 9. Not done: 1.');
  expect(listed('Included')[0]).toContainText('error 503');
  recover();
  await click(button('Retry the rest', dialog()));
  expect(role('status', undefined, dialog())).toHaveText('Done: 10.');
  expect([sent().length, unseenIds()]).toEqual([11, before.slice(0, -10)]);

  await click(button('Undo', dialog()));
  expect(role('status', undefined, dialog())).toHaveText('Undone: 10.');
  expect(unseenIds()).toEqual(before);
  await click(button('Close', dialog()));
  expect(allByRole('region', 'Selection')).toHaveLength(0);
  expect(role('main')).toHaveFocus();
  expect(toasts()).toBe('');
});

test('Stop sends no more, and what was not done stays selected', async () => {
  const unseen = unseenIds().length;
  const writes = hold(/\/seen$/);
  await renderRoute(`${ORDERS}?seen=yes`);
  await selectPage();
  await click(button('Mark as unseen', bar()));
  await click(button('Mark as unseen (10)', dialog()));
  await click(button('Stop', dialog()));
  await writes.release();
  expect(role('status', undefined, dialog())).toHaveText('Done: 4. Not done: 6.');

  await click(button('Close', dialog()));
  expectSettled();
  expect(bar()).toContainText('6 selected');
  expect(link(`Unseen ${unseen + 4}`, views())).toBeVisible();
});

test('all matches can be selected, and the preview says who, how much and how many are unseen', async () => {
  const { store } = server.sandbox;
  const open = store
    .all('orders')
    .filter(({ status, currencyCode }) => status === 'waiting-payment' && currencyCode === 'CZK')
    .slice(0, 13)
    .map((order) => ({ ...order, priceWithVat: 100 }));
  store.replaceAll('orders', open);
  await renderRoute(ORDERS);
  await selectPage();
  await click(button('Select all 13', bar()));
  expect(bar()).toContainText('13 selected');
  expect(allByRole('button', 'Select all 13', bar())).toEqual([]);

  await click(button('Cancel orders', bar()));
  expect(dialog()).toContainText('Total: 1 300 Kč');
  expect(dialog()).toContainText('Included, but not on the page that you see: 3.');
  expect(listed('Included')[0]).toHaveText(`${open[12].number} ${open[12].customer.name} · 100 Kč`);
});

test('a row whose answer was lost, and cannot be read, is not called failed', async () => {
  allowErrors(/No answer/);
  const id = unseenIds().at(-1);
  disconnect(new RegExp(`/orders/${id}(/seen)?$`));
  await renderRoute(`${ORDERS}?seen=no`);
  await selectPage();
  await click(button('Mark as seen', bar()));
  await click(button('Mark as seen (10)', dialog()));
  expect(role('status', undefined, dialog())).toHaveText('Done: 9. Not confirmed: 1.');
});

test('Escape asks before it drops a typed reason', async () => {
  await renderRoute('/validation/affiliate/conversions?state=pending');
  await selectPage();
  await click(button('Reject', bar()));
  await fill(field('Reason'), 'Fraud');
  await press('{Escape}');
  await click(button('Cancel', role('alertdialog', 'Unsaved changes')));
  expect(field('Reason')).toHaveValue('Fraud');
});
