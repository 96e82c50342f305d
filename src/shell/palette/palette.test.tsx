import { expect, test } from 'vitest';

import { click, expectSettled, fill, press, user } from '@/testing/actions';
import { passTime } from '@/testing/clock';
import { allowErrors } from '@/testing/errors';
import { hold, server } from '@/testing/network';
import { typeNote } from '@/testing/orders';
import { ORDER_LIST_CALL, orderPath, ORDERS } from '@/testing/paths';
import {
  allByRole,
  button,
  dialog,
  field,
  hasText,
  role,
  searchBox,
  select,
  title,
} from '@/testing/queries';
import { address, renderRoute } from '@/testing/render-route';

const input = () => select('Search everything');
const group = (name) =>
  allByRole('group', name, dialog()).flatMap((each) => allByRole('option', undefined, each));

async function openPalette(path = '/dashboard') {
  await renderRoute(path);
  expect(title()).toBeVisible();
  await press('{Control>}k{/Control}');
  expect(input()).toHaveFocus();
}

test('an invoice is three interactions from its order, even if Enter beats the answer', async () => {
  const order = server.sandbox.store
    .all('orders')
    .find(({ invoiceNumber }) => invoiceNumber === '202600100');
  // A newer order that merely contains the number must not win.
  server.sandbox.store.update('orders', 1500, { variableSymbol: '2026001009' });
  const answer = hold(ORDER_LIST_CALL);
  await openPalette();
  await user.paste(' fa_202600100.pdf ');
  await press('{Enter}');
  await answer.release();
  expect(title()).toHaveText(`Order ${order.number}`);
  expect(allByRole('dialog')).toHaveLength(0);
});

test('an early Enter opens nothing while there is a choice', async () => {
  const answer = hold(ORDER_LIST_CALL);
  await openPalette();
  await user.paste('fa_20260010.pdf');
  await press('{Enter}');
  await answer.release();
  expect(group('Orders')).toHaveLength(6);
  await passTime(1000);
  expect(input()).toHaveFocus();
  expect(address()).toBe('/dashboard');
});

test('an order is found by whatever the caller knows', async () => {
  const { number, proformaNumber, variableSymbol, customer, project } = server.sandbox.store.update(
    'orders',
    1500,
    {
      proformaNumber: 'ZF2026101500',
      customer: {
        id: 1,
        name: 'Řehoř Šťastný',
        email: 'rehor+x@stesti.example',
        phone: '+420111222333',
      },
      billing: { ...server.findOrder({}).billing, name: 'Štěstí a syn', ic: '25123891' },
      project: { id: 1, name: 'Čtyřlístek', url: 'https://ctyrlistek-shop.example' },
    },
  );
  await openPalette();
  const texts = [
    number,
    proformaNumber,
    variableSymbol,
    'stastny REHOR',
    customer.email,
    'stesti a syn',
    '251 238 91',
    '+420 111 222 333',
    'ctyrlistek',
    `${project.url}/kosik`,
  ];
  for (const text of texts) {
    await fill(input(), text);
    expect(group('Orders')[0], text).toHaveText(/^OBJ-101500/);
  }
  await fill(input(), 'nothing like it');
  expect(role('status', undefined, role('dialog'))).toHaveText('Nothing matches');
});

test('pages show while records are on their way, and the arrows lead to all matches', async () => {
  await openPalette();
  const answer = hold(ORDER_LIST_CALL);
  await fill(input(), 'da');
  expect(answer.held).not.toEqual([]);
  expect(group('Pages')[0]).toHaveText('Dashboard');
  expect(group('Orders')).toHaveLength(0);
  await answer.release();
  expect(group('Orders')).toHaveLength(6);

  let below = 0;
  for (const name of ['Products', 'Partners']) {
    expect(group(name)[0]).toBeVisible();
    below += group(name).length;
  }
  for (let step = 0; step <= below; step += 1) await press('{ArrowUp}');
  await press('{Enter}');
  expect(address()).toBe(`${ORDERS}?search=da`);
  expect(searchBox()).toHaveValue('da');
});

test('the header’s box runs actions, and one letter asks the server nothing', async () => {
  await renderRoute('/dashboard');
  await click(button('Search everything'));
  await fill(input(), 'd');
  await passTime(1000);
  await click(group('Actions').find((each) => hasText(each, 'Theme: Dark')));
  expect(document.documentElement).toHaveClass('dark');
  expect(button('Search everything')).toHaveFocus();
  expect(server.sandbox.calls.filter(({ url }) => url.searchParams.has('search'))).toHaveLength(0);

  await press('/');
  await fill(input(), 'shortcuts');
  await press('{Enter}');
  expect(role('dialog', 'Keyboard shortcuts')).toBeVisible();
});

test('recent records come first, while their reader may see them', async () => {
  for (const id of [7, 8]) {
    await renderRoute(orderPath({ id }));
    expectSettled();
  }
  await openPalette();
  expect(group('Recent')).toHaveText([/^Order OBJ-100008/, /^Order OBJ-100007/]);
  await press('{ArrowDown}');
  await press('{Enter}');
  expect(address()).toBe(orderPath({ id: 7 }));
  expectSettled();

  server.sandbox.store.update('staff', 1, { role: 'support' });
  await openPalette();
  expect(group('Pages')[0]).toHaveText('Dashboard');
  expect(group('Pages').filter((each) => hasText(each, 'Orders'))).toHaveLength(0);
  expect(group('Recent')).toHaveLength(0);
  await fill(input(), 'dvorak');
  await passTime(1000);
  expect(group('Users')[0]).toContainText('Dvořák');
  expect(
    server.callsTo('listOrders').filter(({ url }) => url.searchParams.has('search')),
  ).toHaveLength(0);
});

test('a failed search says so, and never "nothing matches"', async () => {
  allowErrors(/503/);
  server.switch('listOrders', 503);
  await openPalette();
  await fill(input(), 'dvorak');
  expect(role('status', undefined, role('dialog'))).toHaveText(/^Orders: The server failed/);
});

test('the palette cannot leave unsaved input behind', async () => {
  await renderRoute(orderPath({ id: 1 }));
  await typeNote('Unsaved');
  await press('{Control>}k{/Control}');
  await fill(input(), 'dashboard');
  await press('{Enter}');
  await click(button('Cancel', role('alertdialog')));
  expect(field('Invoice note')).toHaveValue('Unsaved');
});
