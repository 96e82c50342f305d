import {
  button,
  column,
  expectSettled,
  fail,
  hold,
  link,
  menu,
  ORDER_LIST_CALL,
  ORDERS,
  rowChecks,
  rowLinks,
  rows,
  searchBox,
  title,
} from './support/helpers';
import { expect, test } from './support/test';

const pages = (page) => page.getByRole('navigation', { name: 'Pages' });
const header = (page, name) => page.getByRole('columnheader', { name, exact: true });
const searched = (server) =>
  server.callsTo('listOrders').map(({ url }) => url.searchParams.get('search'));

test('a header cycles through ascending, descending and none, from page 1', async ({ page }) => {
  await page.goto(`${ORDERS}?page=3`);
  const total = header(page, 'Total without VAT');
  await total.getByRole('button').click();
  await expect(page).toHaveURL(`${ORDERS}?sort=priceWithoutVat&order=asc`);
  await expect(total).toHaveAttribute('aria-sort', 'ascending');
  await total.getByRole('button').click();
  await expect(total).toHaveAttribute('aria-sort', 'descending');
  await expect((await column(page, 'Total without VAT')).first()).toHaveText('24 900 Kč');
  await total.getByRole('button').click();
  await expect(page).toHaveURL(ORDERS);
  await expect(total).not.toHaveAttribute('aria-sort');
});

test('paging has first, last and a window of five, and the size is remembered', async ({
  page,
}) => {
  await page.goto(`${ORDERS}?page=7`);
  await expect(button(pages(page), /^Page \d/)).toHaveText(['5', '6', '7', '8', '9']);
  await button(page, 'Last page').click();
  await expect(button(pages(page), /^Page \d/)).toHaveText(['146', '147', '148', '149', '150']);
  await expect(button(page, 'Next page')).toBeDisabled();
  await button(page, 'First page').click();
  await expect(page.getByText('1–10 of')).toBeVisible();

  await page.getByLabel('Rows per page').selectOption('25');
  await expect(rows(page)).toHaveCount(25);
  await page.goto(ORDERS);
  await expect(rows(page)).toHaveCount(25);
});

test('a page that does not exist gives the nearest one', async ({ page }) => {
  for (const [asked, shown] of [
    ['999', '150'],
    ['1e30', '150'],
    ['abc', '1'],
    ['-2', '1'],
  ]) {
    await page.goto(`${ORDERS}?page=${asked}&size=7&sort=nonsense&status=nonsense`);
    await expect(pages(page).locator('[aria-current=page]')).toHaveText(shown);
    await expect(rows(page)).toHaveCount(10);
  }
});

test('when the last page’s only row goes, the page before it shows', async ({ page, server }) => {
  const { store } = server.sandbox;
  store.replaceAll(
    'orders',
    store
      .all('orders')
      .filter(({ status }) => status === 'waiting-payment')
      .slice(0, 11),
  );
  await page.goto(`${ORDERS}?status=waiting-payment&page=2`);
  await rowChecks(page).check();
  await rows(page).getByRole('link').first().click();
  await button(page, 'Cancel order').click();
  await button(page.getByRole('alertdialog'), 'Cancel order').click();
  await expect(page.getByRole('alertdialog')).toBeHidden();

  await page.goBack();
  await expect(page).toHaveURL(`${ORDERS}?status=waiting-payment`);
  await expect(page.getByText('1 selected')).toBeHidden();
  await expect(rows(page)).toHaveCount(10);
});

test('the box, the URL and the request hold the same text', async ({ page, server }) => {
  await page.goto(ORDERS);
  for (const text of ['1e5', '00123', 'jan+test@firma.example', 'a&b=c #100%', 'true']) {
    await searchBox(page).fill(text);
    await expect(page).toHaveURL((url) => url.searchParams.get('search') === text);
    await page.reload();
    await expect(searchBox(page)).toHaveValue(text);
    await expect.poll(() => searched(server)).toContain(text);
  }
});

test('slow typing over a slow answer loses no key, no focus and no history', async ({ page }) => {
  await page.goto('/dashboard');
  await link(menu(page), 'Orders').click();
  await expect(rows(page)).toHaveCount(10);
  const early = await hold(page, /search=d(&|$)/);
  await searchBox(page).press('d');
  await early.arrived;
  await page.keyboard.type('vorak', { delay: 260 });
  await expect(page).toHaveURL(/search=dvorak/);
  early.release();

  await expectSettled(page);
  await expect(searchBox(page)).toHaveValue('dvorak');
  await expect(searchBox(page)).toBeFocused();
  await expect(rows(page).first()).toContainText('Dvořák');
  await expect(rows(page).filter({ hasNotText: /Dvořák|Dvorák/ })).toHaveCount(0);
  await page.goBack();
  await expect(page).toHaveURL('/dashboard');
});

test('filter, sort and page survive a record, Back and a reload', async ({ page }) => {
  await page.goto(`${ORDERS}?status=done`);
  await header(page, 'Customer').getByRole('button').click();
  await button(page, 'Page 3').click();
  await expect(page).toHaveURL(/page=3/);
  await expectSettled(page);
  const before = await rows(page).allTextContents();

  await rows(page).getByRole('link').first().click();
  await expect(title(page)).toHaveText(/^Order OBJ/);
  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await expect(rows(page)).toHaveText(before);
    await expect(header(page, 'Customer')).toHaveAttribute('aria-sort', 'ascending');
  }
});

test('names sort in Czech order', async ({ page, server }) => {
  const names = ['adam', 'Cibulka', 'Čech', 'Hora', 'Chalupa', 'Ivan', 'Žák'];
  const { store } = server.sandbox;
  store.replaceAll(
    'orders',
    names
      .toSorted()
      .map((name, index) => ({ ...store.get('orders', index + 1), customer: { id: 1, name } })),
  );
  await page.goto(`${ORDERS}?sort=customer&order=asc`);
  await expect(await column(page, 'Customer')).toHaveText(names);
});

test('loading, refreshing, no match, failure and empty each look different', async ({
  page,
  server,
  allowErrors,
}) => {
  allowErrors(/status of 50[01]/);
  const first = await hold(page, ORDER_LIST_CALL);
  await page.goto(ORDERS);
  await expect(page.getByRole('status', { name: 'Loading…' })).toBeVisible();
  first.release();
  await expect(rows(page)).toHaveCount(10);

  const second = await hold(page, ORDER_LIST_CALL);
  await searchBox(page).fill('nobody at all');
  await expect(page.getByText('Processing...')).toBeVisible();
  await expect(rows(page)).toHaveCount(10);
  second.release();
  await expect(page.getByText('Nothing matches')).toBeVisible();
  await button(page, 'Clear search and filters').click();
  await expect(searchBox(page)).toHaveValue('');

  await fail(page, ORDER_LIST_CALL, 501);
  await page.reload();
  await expect(page.getByText('Not available on this server')).toBeVisible();

  const recover = await fail(page, ORDER_LIST_CALL, 500);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('error 500');
  await recover();
  await server.sandbox.switchScenario('empty');
  await button(page, 'Retry').click();
  await expect(page.getByText('No orders yet')).toBeVisible();
});

test('a page’s address means the same rows after the page size changes', async ({ page }) => {
  await page.goto(ORDERS);
  await button(page, 'Page 3').click();
  await page.getByLabel('Rows per page').selectOption('50');
  await expect(rows(page)).toHaveCount(50);
  await page.goBack();
  await expect(page.getByText('21–30 of')).toBeVisible();
});

test('a search that is still being typed stays on its list', async ({ page }) => {
  await page.goto(ORDERS);
  await expectSettled(page);
  const code = await hold(page, /assets\/dashboard-/);
  await searchBox(page).fill('a');
  await link(menu(page), 'Dashboard').click();
  await page.clock.runFor(300);
  code.release();
  await expect(title(page)).toHaveText('Dashboard');
  await expect(page).toHaveURL('/dashboard');
});

test('slash, the arrows and Enter reach a record, and ? lists the keys', async ({ page }) => {
  await page.goto(ORDERS);
  await expectSettled(page);
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText(
    'Move between rows',
  );
  await button(page, 'Close').click();

  await page.keyboard.press('/');
  await page.keyboard.type('kovac/?');
  await expect(searchBox(page)).toHaveValue('kovac/?');
  await searchBox(page).fill('kovac');
  await page.keyboard.press('ArrowDown');
  await expect(rows(page).first()).toContainText('Kováč');
  await expect(rowLinks(page).first()).toBeFocused();
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowUp', 'x']) await page.keyboard.press(key);
  await expect(rowLinks(page).nth(1)).toBeFocused();
  await expect(rowChecks(page).nth(1)).toBeChecked();

  const number = await rowLinks(page).nth(1).innerText();
  await page.keyboard.press('Enter');
  await expect(title(page)).toHaveText(`Order ${number}`);
  await page.goBack();
  await expect(rowLinks(page).nth(1)).toBeFocused();
});

test('a middle click anywhere on a row opens a new tab', async ({ page, context }) => {
  await page.goto(ORDERS);
  for (const target of [rowLinks(page).first(), (await column(page, 'Products')).first()]) {
    const [tab] = await Promise.all([
      context.waitForEvent('page'),
      target.click({ button: 'middle' }),
    ]);
    await expect(tab).toHaveURL(/\/orders\/1500$/);
    await tab.close();
  }
  await expect(page).toHaveURL(ORDERS);
});

test('the next page, and a hovered or focused record, are there before the click', async ({
  page,
  context,
}) => {
  const loaded = (pattern) =>
    page.waitForEvent('requestfinished', (request) => pattern.test(request.url()));
  await Promise.all([loaded(/offset=10/), page.goto(ORDERS)]);
  await Promise.all([
    loaded(/api\/orders\/1500$/),
    (await column(page, 'Products')).first().hover(),
  ]);
  await Promise.all([loaded(/api\/orders\/1499$/), rowLinks(page).nth(1).focus()]);

  await hold(context, /\/(api|assets)\//);
  for (const row of [0, 1]) {
    await rowLinks(page).nth(row).click();
    await expect(page.getByText('Billing details')).toBeVisible();
    await page.goBack();
  }
  await button(page, 'Next page').click();
  await expect(rowLinks(page).first()).toHaveText('OBJ-101490');
});
