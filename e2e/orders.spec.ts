import {
  button,
  card,
  column,
  detail,
  field,
  link,
  orderPath,
  ORDERS,
  rewrite,
  rows,
  title,
} from './support/helpers';
import { waitingOrder } from './support/orders';
import { expect, test } from './support/test';

test('the list shows an order’s columns, and its row opens it', async ({ page, server }) => {
  const order = server.sandbox.store.update('orders', waitingOrder(server).id, {
    seen: false,
    createdAt: '2026-07-01T22:30:00.000Z',
    dueAt: '2026-07-15T22:30:00.000Z',
  });
  await page.goto(`${ORDERS}?search=${order.variableSymbol}`);
  const cells = {
    Number: order.number,
    Created: '2. 7. 2026',
    Customer: order.customer.name,
    Project: order.project.name,
    Products: 'Web Standard',
    'Total without VAT': '990 Kč',
    Method: 'Transfer',
    'Var. symbol': order.variableSymbol,
    Due: '16. 7. 2026Overdue',
    Status: 'Waiting for payment',
  };
  for (const [header, text] of Object.entries(cells))
    await expect(await column(page, header)).toHaveText([text]);
  await expect(rows(page).getByRole('img', { name: 'Unseen' })).toBeVisible();

  await (await column(page, 'Products')).click();
  await expect(title(page)).toHaveText(`Order ${order.number}`);
});

test('every filter reaches the server, and Reset clears them', async ({ page, server }) => {
  await page.goto(ORDERS);
  await button(page, 'Filter').click();
  const panel = page.getByRole('dialog', { name: 'Filter Options' });
  const choices = {
    Status: 'Paid',
    Method: 'Card',
    Currency: 'EUR',
    Type: 'Plan',
    Seen: 'Yes',
    Paid: 'Previous month',
    Created: 'Custom period',
  };
  for (const [name, label] of Object.entries(choices)) {
    await panel.getByRole('combobox', { name, exact: true }).selectOption({ label });
  }
  await field(panel, 'Created: From').fill('1. 7. 2026');
  await field(panel, 'Created: To').fill('30. 6. 2026');
  await button(panel, 'Apply').click();
  await expect(panel).toContainText('The start cannot be after the end');
  await field(panel, 'Created: From').fill('1. 6. 2026');
  await button(panel, 'Apply').click();

  await expect(rows(page).last()).toContainText(/6\. 2026.*€Card.*Paid/);
  const sent = server.callsTo('listOrders').findLast(({ url }) => url.search.includes('EUR'));
  expect(Object.fromEntries(sent.url.searchParams)).toMatchObject({
    'filter[status]': 'done',
    'filter[paymentMethod]': 'card',
    'filter[currencyCode]': 'EUR',
    'filter[type]': 'plan',
    'filter[seen]': 'true',
    'filter[createdFrom]': '2026-05-31T22:00:00.000Z',
    'filter[createdTo]': '2026-06-30T21:59:59.999Z',
    'filter[paidFrom]': '2026-05-31T22:00:00.000Z',
  });

  await button(page, 'Filter').click();
  await expect(field(panel, 'Created: From')).toHaveValue('1. 6. 2026');
  await button(panel, 'Reset').click();
  await expect(page).toHaveURL(ORDERS);
});

test('the detail shows the amount, the parties, the billing details and the VAT', async ({
  page,
  server,
}) => {
  const order = waitingOrder(server);
  await page.goto(orderPath(order));
  await expect(detail(card(page, 'Summary'), 'Total with VAT')).toHaveText('1 197,90 Kč');
  await expect(rows(card(page, 'Items')).getByRole('cell')).toHaveText([
    'Web Standard web_standard',
    '1',
    '990 Kč',
    '21 %',
    '1 197,90 Kč',
  ]);
  await expect(detail(card(page, 'Items'), 'VAT')).toHaveText('207,90 Kč');
  await expect(rows(card(page, 'Payments'))).toContainText(['PendingTransfer']);
  await expect(detail(page, 'Project')).toHaveText(order.project.name);
  await expect(detail(page, 'Company ID')).toHaveText(order.billing.ic);
  await expect(detail(page, 'Country')).toHaveText('Czechia');
  await expect(detail(page, 'Invoice')).toHaveText('Not issued');

  await page.goto(orderPath(server.findOrder({ reverseCharge: true })));
  await expect(detail(page, 'VAT (reverse charge)')).toHaveText('0 €');
});

test('an unknown or malformed id is not found', async ({ page, server, allowErrors }) => {
  allowErrors(/404.*orders\/999999/);
  for (const id of ['999999', 'abc', '1e3', '0']) {
    await page.goto(`/validation/orders/${id}`);
    await expect(page.getByText('There is no such order')).toBeVisible();
  }
  expect(new Set(server.callsTo('getOrder').map(({ url }) => url.pathname))).toEqual(
    new Set(['/api/orders/999999']),
  );
  await link(page, 'Back to the list').click();
  await expect(page).toHaveURL(ORDERS);
});

test('an order with only the required fields and unknown values still shows', async ({
  page,
  server,
}) => {
  const { id, createdAt } = waitingOrder(server);
  const bare = {
    ...{ id, createdAt, seen: true, status: 'new', type: 'barter', paymentMethod: 'cash' },
    ...{
      currencyCode: 'EUR',
      currencySign: '€',
      currencySignIsBefore: true,
      priceWithoutVat: 19.5,
    },
    ...{
      lines: [{ productCode: 'web_x' }],
      proformaNumber: 'ZF-00123',
      billing: [],
      customer: null,
    },
  };
  await rewrite(page, `/api/orders/${id}`, () => bare);
  await page.goto(orderPath(bare));

  await expect(title(page)).toHaveText(`Order #${id}`);
  const summary = card(page, 'Summary');
  await expect(detail(summary, 'Total without VAT')).toHaveText('€19,50');
  await expect(detail(summary, 'Variable symbol')).toHaveText('00123');
  await expect(detail(summary, 'Method')).toHaveText('cash');
  await expect(detail(page, 'Customer')).toHaveText('–');
  await expect(card(page, 'Billing details')).toContainText('No billing details');
  await button(page, 'Mark as paid').click();
  await expect(field(page, 'Payment hash')).toHaveAccessibleDescription(/does not send it/);
});

test('markup and a javascript: address stay text', async ({ page, server }) => {
  const order = server.findOrder({ status: 'new' });
  const project = { id: 1, name: '<b>bold</b>', url: 'javascript:alert(1)' };
  server.sandbox.store.update('orders', order.id, { project });
  await page.goto(orderPath(order));
  await expect(detail(page, 'Project')).toHaveText(project.name);
  await expect(detail(page, 'Website')).toHaveText(project.url);
  await expect(detail(page, 'Website').getByRole('link')).toHaveCount(0);

  server.sandbox.store.update('orders', order.id, {
    project: { ...project, url: 'https://firma.example/' },
  });
  await page.reload();
  await expect(detail(page, 'Website').getByRole('link')).toHaveAttribute(
    'href',
    'https://firma.example/',
  );
});
