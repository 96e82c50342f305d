import { expect, test } from 'vitest';

import { choose, click, fill } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { rewrite, server } from '@/testing/network';
import { waitingOrder } from '@/testing/orders';
import { orderPath, ORDERS } from '@/testing/paths';
import {
  allByRole,
  button,
  byText,
  card,
  column,
  detail,
  field,
  link,
  role,
  rows,
  select,
  title,
} from '@/testing/queries';
import { address, reload, renderRoute, visit } from '@/testing/render-route';

test('the list shows an order’s columns, and its row opens it', async () => {
  const order = server.sandbox.store.update('orders', waitingOrder().id, {
    seen: false,
    createdAt: '2026-07-01T22:30:00.000Z',
    dueAt: '2026-07-15T22:30:00.000Z',
  });
  await renderRoute(`${ORDERS}?search=${order.variableSymbol}`);
  const cells = {
    Number: order.number + order.variableSymbol,
    Created: '2. 7. 2026',
    Customer: order.customer.name + order.project.name,
    Products: 'Web Standard',
    'Total without VAT': '990 KčTransfer',
    Due: '16. 7. 20264 days late',
    Status: 'Waiting for paymentNot reminded',
  };
  for (const [header, text] of Object.entries(cells)) expect(column(header)).toHaveText([text]);
  expect(rows().flatMap((each) => allByRole('img', /Unseen/i, each))[0]).toBeVisible();

  await click(column('Products')[0]);
  expect(title()).toHaveText(`Order ${order.number}`);
});

test('every filter reaches the server, and Reset clears them', async () => {
  await renderRoute(ORDERS);
  await click(button('Filter'));
  const panel = () => role('dialog', 'Filter Options');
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
    await choose(select(name, panel()), label);
  }
  await fill(field('Created: From', panel()), '1. 7. 2026');
  await fill(field('Created: To', panel()), '30. 6. 2026');
  await click(button('Apply', panel()));
  expect(panel()).toHaveTextContent('The start cannot be after the end');
  await fill(field('Created: From', panel()), '1. 6. 2026');
  await click(button('Apply', panel()));

  expect(rows().at(-1)).toHaveTextContent(/6\. 2026.*€Card.*Paid/);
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

  await click(button('Filter'));
  expect(field('Created: From', panel())).toHaveValue('1. 6. 2026');
  await click(button('Reset', panel()));
  expect(address()).toBe(ORDERS);
});

test('the detail shows the amount, the parties, the billing details and the VAT', async () => {
  const order = waitingOrder();
  await renderRoute(orderPath(order));
  expect(detail('Total with VAT', card('Summary'))).toHaveText('1 197,90 Kč');
  expect(rows(card('Items')).flatMap((each) => allByRole('cell', undefined, each))).toHaveText([
    'Web Standard web_standard',
    '1',
    '990 Kč',
    '21 %',
    '1 197,90 Kč',
  ]);
  expect(detail('VAT', card('Items'))).toHaveText('207,90 Kč');
  expect(rows(card('Payments'))).toHaveText([/PendingTransfer/]);
  expect(detail('Project')).toHaveText(order.project.name);
  expect(detail('Company ID')).toHaveText(order.billing.ic);
  expect(detail('Country')).toHaveText('Czechia');
  expect(detail('Invoice')).toHaveText('Not issued');

  await visit(orderPath(server.findOrder({ reverseCharge: true })));
  expect(detail('VAT (reverse charge)')).toHaveText('0 €');
});

test('an unknown or malformed id is not found', async () => {
  allowErrors(/404.*orders\/999999/);
  for (const id of ['999999', 'abc', '1e3', '0']) {
    await renderRoute(`/validation/orders/${id}`);
    expect(byText('There is no such order')).toBeVisible();
  }
  expect(new Set(server.callsTo('getOrder').map(({ url }) => url.pathname))).toEqual(
    new Set(['/api/orders/999999']),
  );
  await click(link('Back to the list'));
  expect(address()).toBe(ORDERS);
});

test('an order with only the required fields and unknown values still shows', async () => {
  const { id, createdAt } = waitingOrder();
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
  rewrite(`/api/orders/${id}`, () => bare);
  await renderRoute(orderPath(bare));

  expect(title()).toHaveText(`Order #${id}`);
  const summary = () => card('Summary');
  expect(detail('Total without VAT', summary())).toHaveText('€19,50');
  expect(detail('Variable symbol', summary())).toHaveText('00123');
  expect(detail('Method', summary())).toHaveText('cash');
  expect(detail('Customer')).toHaveText('–');
  expect(card('Billing details')).toHaveTextContent('No billing details');
  await click(button('Mark as paid'));
  expect(field('Payment hash')).toHaveAccessibleDescription(/does not send it/);
});

test('markup and a javascript: address stay text', async () => {
  const order = server.findOrder({ status: 'new' });
  const project = { id: 1, name: '<b>bold</b>', url: 'javascript:alert(1)' };
  server.sandbox.store.update('orders', order.id, { project });
  await renderRoute(orderPath(order));
  expect(detail('Project')).toHaveText(project.name);
  expect(detail('Website')).toHaveText(project.url);
  expect(allByRole('link', undefined, detail('Website'))).toHaveLength(0);

  server.sandbox.store.update('orders', order.id, {
    project: { ...project, url: 'https://firma.example/' },
  });
  await reload();
  expect(role('link', undefined, detail('Website'))).toHaveAttribute(
    'href',
    'https://firma.example/',
  );
});
