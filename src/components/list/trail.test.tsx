import { expect, test } from 'vitest';

import { click, press } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { hold, server } from '@/testing/network';
import { note, rowLinks, typeNote } from '@/testing/orders';
import { ORDER_LIST_CALL, orderPath, ORDERS } from '@/testing/paths';
import { allByRole, button, role, textOf, title, toasts } from '@/testing/queries';
import { address, goBack, renderRoute } from '@/testing/render-route';

const UNSEEN = `${ORDERS}?seen=no`;

const pager = () => role('navigation', 'Records of the list');

const unseenNumbers = () =>
  server.sandbox.store
    .all('orders')
    .filter(({ seen }) => !seen)
    .map(({ number }) => number)
    .reverse();

test('J and K go through the list across its pages, though each record leaves the filter', async () => {
  const numbers = unseenNumbers();
  await renderRoute(UNSEEN);
  await click(rowLinks()[8]);

  for (const position of [9, 10, 11, 12]) {
    expect(title()).toHaveText(`Order ${numbers[position - 1]}`);
    expect(pager()).toHaveText(`${position} of ${numbers.length}`);
    await press('s');
    await press('j');
  }
  expect(unseenNumbers()).toEqual(numbers.toSpliced(8, 4));

  await press('k');
  expect(title()).toHaveText(`Order ${numbers[11]}`);
  await goBack();
  expect(address()).toBe(UNSEEN);
});

test('the button leads back from a later page, and keeps the focus', async () => {
  const numbers = unseenNumbers();
  await renderRoute(`${UNSEEN}&page=2`);
  await click(rowLinks()[0]);
  await click(button('Previous record'));
  expect(title()).toHaveText(`Order ${numbers[9]}`);
  expect(pager()).toHaveText(`10 of ${numbers.length}`);
  expect(button('Previous record')).toHaveFocus();
});

test('the first record has no previous one, and a letter in a field is only text', async () => {
  await renderRoute(UNSEEN);
  const first = textOf(rowLinks()[0]);
  await click(rowLinks()[0]);
  expect(button('Previous record')).toBeBlocked();

  await typeNote('');
  await press('jsp');
  expect(note()).toHaveValue('jsp');
  expect(title()).toHaveText(`Order ${first}`);
});

test('while the next page is read, a key does not act on the record that is left', async () => {
  await renderRoute(UNSEEN);
  await click(rowLinks()[9]);
  const nextPage = hold(ORDER_LIST_CALL);
  await press('j');
  await press('s');
  await nextPage.release();
  expect(pager()).toContainText('11 of');
  expect(server.callsTo('setOrderSeen')).toEqual([]);
});

test('a next page that fails says so, and the record stays', async () => {
  allowErrors(/503/);
  await renderRoute(UNSEEN);
  const last = textOf(rowLinks()[9]);
  await click(rowLinks()[9]);
  server.switch('listOrders', 503);
  await press('j');
  expect(toasts()).toContain('503');
  expect(title()).toHaveText(`Order ${last}`);
});

test('a record that was opened by its address has no place in a list', async () => {
  await renderRoute(orderPath({ id: 1 }));
  expect(title()).toHaveText(/^Order OBJ/);
  expect(allByRole('navigation', 'Records of the list')).toEqual([]);
});
