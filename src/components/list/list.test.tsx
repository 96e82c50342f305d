import { expect, test } from 'vitest';

import { choose, click, expectSettled, fill, press, rareAction, user } from '@/testing/actions';
import { runClock } from '@/testing/clock';
import { allowErrors } from '@/testing/errors';
import { hold, server } from '@/testing/network';
import { rowLinks } from '@/testing/orders';
import { ORDER_LIST_CALL, ORDERS } from '@/testing/paths';
import {
  all,
  allByRole,
  allByText,
  button,
  byLabel,
  byText,
  column,
  hasText,
  link,
  menu,
  role,
  rowChecks,
  rows,
  searchBox,
  textOf,
  title,
} from '@/testing/queries';
import { address, goBack, reload, renderRoute, visit } from '@/testing/render-route';

const pages = () => role('navigation', 'Pages');
const header = (name) => role('columnheader', name);
const searched = () =>
  server.callsTo('listOrders').map(({ url }) => url.searchParams.get('search'));

test('a header cycles through ascending, descending and none, from page 1', async () => {
  await renderRoute(`${ORDERS}?page=3`);
  const total = header('Total without VAT');
  await click(role('button', undefined, total));
  expect(address()).toBe(`${ORDERS}?sort=priceWithoutVat&order=asc`);
  expect(total).toHaveAttribute('aria-sort', 'ascending');
  await click(role('button', undefined, total));
  expect(total).toHaveAttribute('aria-sort', 'descending');
  expect(column('Total without VAT')[0]).toHaveText(/^24 900 Kč/);
  await click(role('button', undefined, total));
  expect(address()).toBe(ORDERS);
  expect(total).not.toHaveAttribute('aria-sort');
});

test('paging has first, last and a window of five, and the size is remembered', async () => {
  await renderRoute(`${ORDERS}?page=7`);
  expect(allByRole('button', /^Page \d/, pages())).toHaveText(['5', '6', '7', '8', '9']);
  await click(button('Last page'));
  expect(allByRole('button', /^Page \d/, pages())).toHaveText(['146', '147', '148', '149', '150']);
  expect(button('Next page')).toBeBlocked();
  await click(button('First page'));
  expect(byText('1–10 of')).toBeVisible();

  await choose(byLabel('Rows per page'), '25');
  expect(rows()).toHaveLength(25);
  await visit(ORDERS);
  expect(rows()).toHaveLength(25);
});

test('a page that does not exist gives the nearest one', async () => {
  for (const [asked, shown] of [
    ['999', '150'],
    ['1e30', '150'],
    ['abc', '1'],
    ['-2', '1'],
  ]) {
    await renderRoute(`${ORDERS}?page=${asked}&size=7&sort=nonsense&status=nonsense`);
    expect(all('[aria-current=page]', pages())).toHaveText(shown);
    expect(rows()).toHaveLength(10);
  }
});

test('when the last page’s only row goes, the page before it shows', async () => {
  const { store } = server.sandbox;
  store.replaceAll(
    'orders',
    store
      .all('orders')
      .filter(({ status }) => status === 'waiting-payment')
      .slice(0, 11),
  );
  await renderRoute(`${ORDERS}?status=waiting-payment&page=2`);
  await click(rowChecks()[0]);
  await click(rowLinks()[0]);
  await click(await rareAction('Cancel order'));
  await click(button('Cancel order', role('alertdialog')));
  expect(allByRole('alertdialog')).toHaveLength(0);

  await goBack();
  expect(address()).toBe(`${ORDERS}?status=waiting-payment`);
  expect(allByText('1 selected')).toHaveLength(0);
  expect(rows()).toHaveLength(10);
});

test('the box, the URL and the request hold the same text', async () => {
  await renderRoute(ORDERS);
  for (const text of ['1e5', '00123', 'jan+test@firma.example', 'a&b=c #100%', 'true']) {
    await fill(searchBox(), text);
    expect(new URLSearchParams(location.search).get('search')).toBe(text);
    await reload();
    expect(searchBox()).toHaveValue(text);
    expect(searched()).toContain(text);
  }
});

test('slow typing over a slow answer loses no key, no focus and no history', async () => {
  await renderRoute('/dashboard');
  await click(link('Orders', menu()));
  expect(rows()).toHaveLength(10);
  const early = hold(/search=d(&|$)/);
  await press('d', searchBox());
  expect(early.held).not.toEqual([]);
  for (const key of 'vorak') {
    await user.keyboard(key);
    await runClock(260);
  }
  expect(address()).toMatch(/search=dvorak/);
  await early.release();

  expectSettled();
  expect(searchBox()).toHaveValue('dvorak');
  expect(searchBox()).toHaveFocus();
  expect(rows()[0]).toContainText('Dvořák');
  expect(rows().filter((each) => !hasText(each, /Dvořák|Dvorák/))).toHaveLength(0);
  await goBack();
  expect(address()).toBe('/dashboard');
});

test('filter, sort and page survive a record, Back and a reload', async () => {
  await renderRoute(`${ORDERS}?status=done`);
  await click(role('button', undefined, header('Customer')));
  await click(button('Page 3'));
  expect(address()).toMatch(/page=3/);
  expectSettled();
  const before = rows().map(textOf);

  await click(rowLinks()[0]);
  expect(title()).toHaveText(/^Order OBJ/);
  for (const comeBack of [() => goBack(), () => reload()]) {
    await comeBack();
    expect(rows()).toHaveText(before);
    expect(header('Customer')).toHaveAttribute('aria-sort', 'ascending');
  }
});

test('names sort in Czech order', async () => {
  const names = ['adam', 'Cibulka', 'Čech', 'Hora', 'Chalupa', 'Ivan', 'Žák'];
  const { store } = server.sandbox;
  store.replaceAll(
    'orders',
    names.toSorted().map((name, index) => ({
      ...store.get('orders', index + 1),
      customer: { id: 1, name },
      project: undefined,
    })),
  );
  await renderRoute(`${ORDERS}?sort=customer&order=asc`);
  expect(column('Customer')).toHaveText(names);
});

test('loading, refreshing, no match, failure and empty each look different', async () => {
  allowErrors(/status of 50[01]/);
  const first = hold(ORDER_LIST_CALL);
  await renderRoute(ORDERS);
  expect(role('status', 'Loading…')).toBeVisible();
  await first.release();
  expect(rows()).toHaveLength(10);

  const second = hold(ORDER_LIST_CALL);
  await fill(searchBox(), 'nobody at all');
  expect(byText('Processing...')).toBeVisible();
  expect(rows()).toHaveLength(10);
  await second.release();
  expect(byText('Nothing matches')).toBeVisible();
  await click(button('Clear search and filters'));
  expect(searchBox()).toHaveValue('');

  const implement = server.switch('listOrders', 'lacking');
  await reload();
  expect(byText('Not available on this server')).toBeVisible();

  implement();
  const recover = server.switch('listOrders', 500);
  await reload();
  expect(role('alert')).toContainText('error 500');
  recover();
  await server.sandbox.switchScenario('empty');
  await click(button('Retry'));
  expect(byText('No orders yet')).toBeVisible();
});

test('a page’s address means the same rows after the page size changes', async () => {
  await renderRoute(ORDERS);
  await click(button('Page 3'));
  await choose(byLabel('Rows per page'), '50');
  expect(rows()).toHaveLength(50);
  await goBack();
  expect(byText('21–30 of')).toBeVisible();
});
