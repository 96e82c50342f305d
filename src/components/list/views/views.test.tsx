import { expect, test } from 'vitest';

import {
  chooseInUserMenu,
  click,
  expectSettled,
  fill,
  signInWithPassword,
} from '@/testing/actions';
import { server } from '@/testing/network';
import { ORDERS } from '@/testing/paths';
import {
  all,
  allByRole,
  button,
  byText,
  card,
  column,
  field,
  link,
  role,
  rows,
  select,
  views,
} from '@/testing/queries';
import { address, reload, renderRoute, visit } from '@/testing/render-route';

const chips = () => card('Active filters');
const openTab = () => all('[aria-current=page]', views());
const header = (name) => role('columnheader', name);

async function toggleColumns(...names) {
  await click(button('Columns'));
  for (const name of names) await click(role('checkbox', name));
  await click(button('Columns'));
}

async function nameView(name) {
  await fill(field('Name'), name);
  await click(button('Save'));
}

test('each kind of filter is a chip that can be removed', async () => {
  await renderRoute(
    `${ORDERS}?status=done&seen=yes&customerId=3&created=2025-01-01..&paid=last_30_days&due=2026-07-20`,
  );
  expect(allByRole('paragraph', undefined, chips())).toHaveText([
    'Status: Paid',
    'Seen: Yes',
    'Customer: Jiří Dvořák',
    'Created: from 1. 1. 2025',
    'Paid: Last 30 days',
  ]);
  await click(button('Remove the filter Paid'));
  expect(address()).not.toMatch(/paid=/);
  expect(rows()[0]).toContainText(/Jiří Dvořák.*Paid/);
  await click(button('Clear all'));
  expect(address()).toBe(ORDERS);
  expect(allByRole('region', 'Active filters')).toHaveLength(0);
  expect(role('main')).toHaveFocus();
});

test('a related record is picked by the server’s search', async () => {
  await renderRoute(ORDERS, { account: 'billing' });
  await click(button('Filter'));
  const project = () => select('Project');
  await fill(project(), 'no such thing');
  expect(role('option', 'Nothing matches')).toBeVisible();
  await fill(project(), '=1+');
  await click(role('option', /^=1\+1/));
  expect(project()).toHaveValue('=1+1');
  await click(button('Apply'));

  expect(chips()).toContainText('Project: =1+1');
  const count = server.sandbox.store.all('orders').filter((order) => order.project.id === 5).length;
  expect(column('Customer')).toContainText(Array(count).fill('=1+1'));
  expect(byText(`1–${count} of ${count}`)).toBeVisible();
  expect(server.callsTo('listProjects').map(({ url }) => url.search)).toContain(
    '?limit=20&offset=0&search=%3D1%2B',
  );

  await click(button('Filter'));
  await click(button('Clear'));
  expect(project()).toHaveValue('');
  await click(button('Apply'));
  expect(address()).toBe(ORDERS);
});

test('each ready view counts what it shows', async () => {
  const rules = {
    Unseen: ({ seen }) => !seen,
    Waiting: ({ status }) => status === 'waiting-payment',
    Overdue: ({ status, dueAt }) => status === 'waiting-payment' && dueAt < '2026-07-19T22',
    Paid: ({ status }) => status === 'done',
    Cancelled: ({ status }) => status === 'canceled',
    All: () => true,
  };
  await renderRoute(`${ORDERS}?page=2&type=plan`);
  expectSettled();
  expect(openTab()).toHaveLength(0);
  for (const [name, fits] of Object.entries(rules)) {
    const count = server.sandbox.store.all('orders').filter(fits).length.toLocaleString('cs');
    await click(link(`${name} ${count}`, views()));
    expect(openTab()).toHaveText(`${name} ${count}`);
    expect(byText(`of ${count}`)).toHaveText(/^1–/);
  }
});

test('a saved view keeps its filters, sort and columns, and can be renamed and deleted', async () => {
  await renderRoute(`${ORDERS}?currencyCode=EUR&sort=customer&order=desc`);
  await toggleColumns('Invoice', 'Products');
  await click(button('Save view'));
  await nameView('<b>Slovaks</b>');
  expect(openTab()).toHaveText(/^<b>Slovaks<\/b> \d+$/);

  await click(link(/^All/, views()));
  expect(openTab()).toContainText('All');
  await click(button('Columns'));
  await click(button('Default columns'));
  await click(button('Save view'));
  await nameView(' <b>Slovaks</b> ');
  expect(field('Name')).toHaveAccessibleDescription(/already have a view/);
  await click(button('Cancel'));
  expect(allByRole('columnheader', 'Invoice')).toHaveLength(0);

  await click(link(/Slovaks/, views()));
  expect(chips()).toContainText('Currency: EUR');
  expect(header('Customer')).toHaveAttribute('aria-sort', 'descending');
  expect(header('Invoice')).toBeVisible();
  expect(allByRole('columnheader', 'Products')).toHaveLength(0);

  await click(button('Rename or delete this view'));
  await click(role('menuitem', 'Rename view'));
  await nameView('Euros');
  await reload();
  expect(openTab()).toContainText('Euros');

  await click(button('Rename or delete this view'));
  await click(role('menuitem', 'Delete view'));
  await click(button('Delete view'));
  expect(allByRole('alertdialog')).toHaveLength(0);
  await reload();
  expect(allByRole('link', undefined, views())).toHaveLength(6);
});

test('columns and views belong to one staff member', async () => {
  await renderRoute(`${ORDERS}?type=plan`);
  await toggleColumns('Phone');
  await click(button('Save view'));
  await nameView('Mine');

  for (const [account, count] of [
    ['billing', 0],
    ['admin', 1],
  ]) {
    await chooseInUserMenu('Sign out');
    await signInWithPassword(account);
    await click(link('Orders'));
    expect(rows()).toHaveLength(10);
    expect(allByRole('columnheader', 'Phone')).toHaveLength(count);
    expect(allByRole('link', /^Mine/, views())).toHaveLength(count);
  }
});

test('a corrupt record falls back to the defaults, and keeps what is sound', async () => {
  const sound = { name: 'Sound', search: { status: 'gone', sort: 'gone', columns: 'gone' } };
  const records = [
    ['{"version":1,"val', 6],
    [JSON.stringify({ version: 1, value: { columns: 5, views: [null, sound, { name: 1 }] } }), 7],
  ];
  await renderRoute('/error/404');
  for (const [record, tabs] of records) {
    localStorage.setItem('validesk.user.1.list.orders', record);
    await visit(ORDERS);
    expect(allByRole('columnheader')).toHaveLength(9);
    expect(allByRole('link', undefined, views())).toHaveLength(tabs);
  }
  await click(link(/^Sound/, views()));
  expect(button('Rename or delete this view')).toBeVisible();
  expect(rows()).toHaveLength(10);
});
