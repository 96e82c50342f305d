import {
  button,
  card,
  chooseInUserMenu,
  column,
  expectSettled,
  field,
  link,
  ORDERS,
  rows,
  signInWithPassword,
  views,
} from '../support/helpers';
import { expect, test } from '../support/test';

const chips = (page) => card(page, 'Active filters');
const openTab = (page) => views(page).locator('[aria-current=page]');
const header = (page, name) => page.getByRole('columnheader', { name, exact: true });

async function toggleColumns(page, ...names) {
  await button(page, 'Columns').click();
  for (const name of names) await page.getByRole('checkbox', { name, exact: true }).click();
  await button(page, 'Columns').click();
}

async function nameView(page, name) {
  await field(page, 'Name').fill(name);
  await button(page, 'Save').click();
}

test('each kind of filter is a chip that can be removed', async ({ page }) => {
  await page.goto(
    `${ORDERS}?status=done&seen=yes&customerId=3&created=2025-01-01..&paid=last_30_days&due=2026-07-20`,
  );
  await expect(chips(page).getByRole('paragraph')).toHaveText([
    'Status: Paid',
    'Seen: Yes',
    'Customer: Jiří Dvořák',
    'Created: from 1. 1. 2025',
    'Paid: Last 30 days',
  ]);
  await button(page, 'Remove the filter Paid').click();
  await expect(page).not.toHaveURL(/paid=/);
  await expect(rows(page).first()).toContainText(/Jiří Dvořák.*Paid/);
  await button(page, 'Clear all').click();
  await expect(page).toHaveURL(ORDERS);
  await expect(chips(page)).toBeHidden();
  await expect(page.getByRole('main')).toBeFocused();
});

test.describe(() => {
  test.use({ account: 'billing' });

  test('a related record is picked by the server’s search', async ({ page, server }) => {
    await page.goto(ORDERS);
    await button(page, 'Filter').click();
    const project = page.getByRole('combobox', { name: 'Project' });
    await project.fill('no such thing');
    await expect(page.getByRole('option', { name: 'Nothing matches' })).toBeVisible();
    await project.fill('=1+');
    await page.getByRole('option', { name: /^=1\+1/ }).click();
    await expect(project).toHaveValue('=1+1');
    await button(page, 'Apply').click();

    await expect(chips(page)).toContainText('Project: =1+1');
    const count = server.sandbox.store
      .all('orders')
      .filter((order) => order.project.id === 5).length;
    await expect(await column(page, 'Project')).toHaveText(Array(10).fill('=1+1'));
    await expect(page.getByText(`1–10 of ${count}`)).toBeVisible();
    expect(server.callsTo('listProjects').map(({ url }) => url.search)).toContain(
      '?limit=20&offset=0&search=%3D1%2B',
    );

    await button(page, 'Filter').click();
    await button(page, 'Clear').click();
    await expect(project).toHaveValue('');
    await button(page, 'Apply').click();
    await expect(page).toHaveURL(ORDERS);
  });
});

test('each ready view counts what it shows', async ({ page, server }) => {
  const rules = {
    Unseen: ({ seen }) => !seen,
    Waiting: ({ status }) => status === 'waiting-payment',
    Overdue: ({ status, dueAt }) => status === 'waiting-payment' && dueAt < '2026-07-19T22',
    Paid: ({ status }) => status === 'done',
    Cancelled: ({ status }) => status === 'canceled',
    All: () => true,
  };
  await page.goto(`${ORDERS}?page=2&type=plan`);
  await expectSettled(page);
  await expect(openTab(page)).toHaveCount(0);
  for (const [name, fits] of Object.entries(rules)) {
    const count = server.sandbox.store.all('orders').filter(fits).length.toLocaleString('cs');
    await link(views(page), `${name} ${count}`).click();
    await expect(openTab(page)).toHaveText(`${name} ${count}`);
    await expect(page.getByText(`of ${count}`)).toHaveText(/^1–/);
  }
});

test('a saved view keeps its filters, sort and columns, and can be renamed and deleted', async ({
  page,
}) => {
  await page.goto(`${ORDERS}?currencyCode=EUR&sort=customer&order=desc`);
  await toggleColumns(page, 'Invoice', 'Products');
  await button(page, 'Save view').click();
  await nameView(page, '<b>Slovaks</b>');
  await expect(openTab(page)).toHaveText(/^<b>Slovaks<\/b> \d+$/);

  await link(views(page), /^All/).click();
  await expect(openTab(page)).toContainText('All');
  await button(page, 'Columns').click();
  await button(page, 'Default columns').click();
  await button(page, 'Save view').click();
  await nameView(page, ' <b>Slovaks</b> ');
  await expect(field(page, 'Name')).toHaveAccessibleDescription(/already have a view/);
  await button(page, 'Cancel').click();
  await expect(header(page, 'Invoice')).toBeHidden();

  await link(views(page), /Slovaks/).click();
  await expect(chips(page)).toContainText('Currency: EUR');
  await expect(header(page, 'Customer')).toHaveAttribute('aria-sort', 'descending');
  await expect(header(page, 'Invoice')).toBeVisible();
  await expect(header(page, 'Products')).toBeHidden();

  await button(page, 'Rename or delete this view').click();
  await page.getByRole('menuitem', { name: 'Rename view' }).click();
  await nameView(page, 'Euros');
  await page.reload();
  await expect(openTab(page)).toContainText('Euros');

  await button(page, 'Rename or delete this view').click();
  await page.getByRole('menuitem', { name: 'Delete view' }).click();
  await button(page, 'Delete view').click();
  await expect(page.getByRole('alertdialog')).toBeHidden();
  await page.reload();
  await expect(views(page).getByRole('link')).toHaveCount(6);
});

test('columns and views belong to one staff member', async ({ page }) => {
  await page.goto(`${ORDERS}?type=plan`);
  await toggleColumns(page, 'Phone');
  await button(page, 'Save view').click();
  await nameView(page, 'Mine');

  for (const [account, count] of [
    ['billing', 0],
    ['admin', 1],
  ]) {
    await chooseInUserMenu(page, 'Sign out');
    await signInWithPassword(page, account);
    await link(page, 'Orders').click();
    await expect(rows(page)).toHaveCount(10);
    await expect(header(page, 'Phone')).toHaveCount(count);
    await expect(link(views(page), /^Mine/)).toHaveCount(count);
  }
});

test('a corrupt record falls back to the defaults, and keeps what is sound', async ({ page }) => {
  const sound = { name: 'Sound', search: { status: 'gone', sort: 'gone', columns: 'gone' } };
  const records = [
    ['{"version":1,"val', 6],
    [JSON.stringify({ version: 1, value: { columns: 5, views: [null, sound, { name: 1 }] } }), 7],
  ];
  await page.goto('/error/404');
  for (const [record, tabs] of records) {
    await page.evaluate(
      (text) => localStorage.setItem('validesk.user.1.list.orders', text),
      record,
    );
    await page.goto(ORDERS);
    await expect(page.getByRole('columnheader')).toHaveCount(12);
    await expect(views(page).getByRole('link')).toHaveCount(tabs);
  }
  await link(views(page), /^Sound/).click();
  await expect(button(page, 'Rename or delete this view')).toBeVisible();
  await expect(rows(page)).toHaveCount(10);
});
