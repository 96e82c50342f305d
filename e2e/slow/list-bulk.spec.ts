import {
  button,
  card,
  expectSettled,
  fail,
  hold,
  link,
  ORDERS,
  rowChecks,
  rowLinks,
  rows,
  title,
  toasts,
  views,
} from '../support/helpers';
import { expect, test } from '../support/test';

const dialog = (page) => page.getByRole('dialog');
const bar = (page) => card(page, 'Selection');
const listed = (page, name) => dialog(page).getByRole('list', { name }).getByRole('listitem');
const selectPage = (page) => page.getByRole('checkbox', { name: 'Select this page' }).check();
const unseenIds = (server) =>
  server.sandbox.store
    .all('orders')
    .filter(({ seen }) => !seen)
    .map(({ id }) => id);

test('shift selects a range, and the selection follows ids', async ({ page }) => {
  await page.goto(ORDERS);
  await rowChecks(page).nth(1).click();
  await rowChecks(page)
    .nth(4)
    .click({ modifiers: ['Shift'] });
  await expect(bar(page)).toContainText('4 selected');
  const checked = rows(page)
    .filter({ has: page.getByRole('checkbox', { checked: true }) })
    .getByRole('link');
  const numbers = ['OBJ-101499', 'OBJ-101498', 'OBJ-101497', 'OBJ-101496'];
  await expect(checked).toHaveText(numbers);

  await button(page, 'Number').click();
  await expect(rowLinks(page).first()).toHaveText('OBJ-100001');
  await expect(checked).toHaveCount(0);
  await button(page, 'Last page').click();
  await expect(checked).toHaveText(numbers.toReversed());

  await rowLinks(page).first().click();
  await expect(title(page)).toHaveText(/^Order OBJ/);
  await page.goBack();
  await expect(checked).toHaveText(numbers.toReversed());
  await button(page, 'Clear the selection').click();
  await expect(bar(page)).toBeHidden();
});

test('cancelling leaves out what does not fit, with the reason, and has no Undo', async ({
  page,
  server,
}) => {
  const { store } = server.sandbox;
  const orders = ['done', 'canceled', 'new', 'waiting-payment'].map((status) =>
    server.findOrder({ status }),
  );
  store.replaceAll('orders', orders);
  await page.goto(ORDERS);
  await selectPage(page);
  await button(bar(page), 'Cancel orders').click();
  await expect(listed(page, 'Left out')).toHaveText([
    `${orders[1].number}This order is no longer open.`,
    `${orders[0].number}This order is already paid.`,
  ]);
  await expect(dialog(page)).toContainText('This cannot be undone.');
  expect(server.callsTo('cancelOrder')).toEqual([]);

  await button(dialog(page), 'Cancel orders (2)').dblclick();
  await expect(listed(page, 'Included')).toHaveText([/Done$/, /Done$/]);
  await expect(button(dialog(page), 'Undo')).toBeHidden();
  expect(server.callsTo('cancelOrder')).toHaveLength(2);
  await page.reload();
  await expect(link(views(page), 'Cancelled 3')).toBeVisible();
});

test('four rows run at a time, failures can be retried, and Undo puts all back', async ({
  page,
  server,
  allowErrors,
}) => {
  allowErrors(/503/);
  const before = unseenIds(server);
  const recover = await fail(page, `/api/orders/${before.at(-3)}/seen`);
  const writes = await hold(page, /\/seen$/);
  const sent = [];
  page.on('request', (request) => request.url().endsWith('/seen') && sent.push(request));
  await page.goto(`${ORDERS}?seen=no`);
  await selectPage(page);
  await button(bar(page), 'Mark as seen').click();
  await button(dialog(page), 'Mark as seen (10)').dblclick();
  await expect(dialog(page).getByRole('progressbar', { name: '0 of 10' })).toBeVisible();
  await expect.poll(() => sent.length).toBe(4);

  writes.release();
  await expect(dialog(page).getByRole('status')).toHaveText('Done: 9. Not done: 1.');
  await expect(listed(page, 'Included').first()).toContainText('error 503');
  await recover();
  await button(dialog(page), 'Retry the rest').click();
  await expect(dialog(page).getByRole('status')).toHaveText('Done: 10.');
  expect([sent.length, unseenIds(server)]).toEqual([11, before.slice(0, -10)]);

  await button(dialog(page), 'Undo').click();
  await expect(dialog(page).getByRole('status')).toHaveText('Undone: 10.');
  expect(unseenIds(server)).toEqual(before);
  await button(dialog(page), 'Close').click();
  await expect(bar(page)).toBeHidden();
  await expect(page.getByRole('main')).toBeFocused();
  await expect(toasts(page)).toBeHidden();
});

test('Stop sends no more, and what was not done stays selected', async ({ page, server }) => {
  const unseen = unseenIds(server).length;
  const writes = await hold(page, /\/seen$/);
  await page.goto(`${ORDERS}?seen=yes`);
  await selectPage(page);
  await button(bar(page), 'Mark as unseen').click();
  await button(dialog(page), 'Mark as unseen (10)').click();
  await button(dialog(page), 'Stop').click();
  writes.release();
  await expect(dialog(page).getByRole('status')).toHaveText('Done: 4. Not done: 6.');

  await button(dialog(page), 'Close').click();
  await expectSettled(page);
  await expect(bar(page)).toContainText('6 selected');
  await expect(link(views(page), `Unseen ${unseen + 4}`)).toBeVisible();
});
