import {
  button,
  expectSettled,
  fail,
  field,
  hold,
  ORDER_LIST_CALL,
  orderPath,
  ORDERS,
  rowLinks,
  searchBox,
  title,
} from '../support/helpers';
import { expect, test } from '../support/test';

const input = (page) => page.getByRole('combobox', { name: 'Search everything' });
const group = (page, name) =>
  page.getByRole('dialog').getByRole('group', { name }).getByRole('option');

async function openPalette(page, path = '/dashboard') {
  await page.goto(path);
  await expect(title(page)).toBeVisible();
  await page.keyboard.press('ControlOrMeta+k');
  await expect(input(page)).toBeFocused();
}

test('an invoice is three interactions from its order, even if Enter beats the answer', async ({
  page,
  server,
}) => {
  const order = server.sandbox.store
    .all('orders')
    .find(({ invoiceNumber }) => invoiceNumber === '202600100');
  // A newer order that merely contains the number must not win.
  server.sandbox.store.update('orders', 1500, { variableSymbol: '2026001009' });
  const answer = await hold(page, ORDER_LIST_CALL);
  await openPalette(page);
  await page.keyboard.insertText(' fa_202600100.pdf ');
  await page.keyboard.press('Enter');
  answer.release();
  await expect(title(page)).toHaveText(`Order ${order.number}`);
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a paste and Enter that beat the palette’s own code are kept', async ({ page }) => {
  const code = await hold(page, /assets\/-?_?palette-/);
  await page.goto(ORDERS);
  await rowLinks(page).first().focus();
  await page.keyboard.press('ControlOrMeta+k');
  await code.arrived;
  await page.keyboard.insertText('OBJ-100042');
  await page.keyboard.press('Enter');
  code.release();
  await expect(title(page)).toHaveText('Order OBJ-100042');
});

test('an early Enter opens nothing while there is a choice', async ({ page }) => {
  const answer = await hold(page, ORDER_LIST_CALL);
  await openPalette(page);
  await page.keyboard.insertText('fa_20260010.pdf');
  await page.keyboard.press('Enter');
  answer.release();
  await expect(group(page, 'Orders')).toHaveCount(6);
  await page.clock.runFor(1000);
  await expect(input(page)).toBeFocused();
  await expect(page).toHaveURL('/dashboard');
});

test('an order is found by whatever the caller knows', async ({ page, server }) => {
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
  await openPalette(page);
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
    await input(page).fill(text);
    await expect(group(page, 'Orders'), text).toHaveText([/^OBJ-101500/]);
  }
  await input(page).fill('nothing like it');
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('Nothing matches');
});

test('pages show while records are on their way, and the arrows lead to all matches', async ({
  page,
}) => {
  await openPalette(page);
  const answer = await hold(page, ORDER_LIST_CALL);
  await input(page).fill('da');
  await answer.arrived;
  await expect(group(page, 'Pages').first()).toHaveText('Dashboard');
  await expect(group(page, 'Orders')).toHaveCount(0);
  answer.release();
  await expect(group(page, 'Orders')).toHaveCount(6);

  let below = 0;
  for (const name of ['Products', 'Partners']) {
    await expect(group(page, name).first()).toBeVisible();
    below += await group(page, name).count();
  }
  for (let step = 0; step <= below; step += 1) await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`${ORDERS}?search=da`);
  await expect(searchBox(page)).toHaveValue('da');
});

test('the header’s box runs actions, and one letter asks the server nothing', async ({
  page,
  server,
}) => {
  await page.goto('/dashboard');
  await button(page, 'Search everything').click();
  await input(page).fill('d');
  await page.clock.runFor(1000);
  await group(page, 'Actions').filter({ hasText: 'Theme: Dark' }).click();
  await expect(page.locator('html')).toHaveClass('dark');
  await expect(button(page, 'Search everything')).toBeFocused();
  expect(server.sandbox.calls.filter(({ url }) => url.searchParams.has('search'))).toHaveLength(0);

  await page.keyboard.press('/');
  await input(page).fill('shortcuts');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible();
});

test('recent records come first, while their reader may see them', async ({ page, server }) => {
  for (const id of [7, 8]) {
    await page.goto(orderPath({ id }));
    await expectSettled(page);
  }
  await openPalette(page);
  await expect(group(page, 'Recent')).toHaveText([/^Order OBJ-100008/, /^Order OBJ-100007/]);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(orderPath({ id: 7 }));
  await expectSettled(page);

  server.sandbox.store.update('staff', 1, { role: 'support' });
  await openPalette(page);
  await expect(group(page, 'Pages').first()).toHaveText('Dashboard');
  await expect(group(page, 'Pages').filter({ hasText: 'Orders' })).toHaveCount(0);
  await expect(group(page, 'Recent')).toHaveCount(0);
  await input(page).fill('dvorak');
  await page.clock.runFor(1000);
  await expect(group(page, 'Users').first()).toContainText('Dvořák');
  expect(
    server.callsTo('listOrders').filter(({ url }) => url.searchParams.has('search')),
  ).toHaveLength(0);
});

test('a failed search says so, and never "nothing matches"', async ({ page, allowErrors }) => {
  allowErrors(/503/);
  await fail(page, ORDER_LIST_CALL);
  await openPalette(page);
  await input(page).fill('dvorak');
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(
    /^Orders: The server failed/,
  );
});

test('the palette cannot leave unsaved input behind', async ({ page }) => {
  await page.goto(orderPath({ id: 1 }));
  await field(page, 'Invoice note').fill('Unsaved');
  await page.keyboard.press('ControlOrMeta+k');
  await input(page).fill('dashboard');
  await page.keyboard.press('Enter');
  await button(page.getByRole('alertdialog'), 'Cancel').click();
  await expect(field(page, 'Invoice note')).toHaveValue('Unsaved');
});
