import { expect, test } from 'vitest';

import { choose, click, fill, openFromPalette, pick } from '@/testing/actions';
import { allowErrors } from '@/testing/errors';
import { server } from '@/testing/network';
import { customerPath, ORDERS, projectPath, PROJECTS } from '@/testing/paths';
import {
  allByRole,
  button,
  detail,
  field,
  link,
  main,
  role,
  rows,
  select,
  title,
  views,
} from '@/testing/queries';
import { address, renderRoute, visit } from '@/testing/render-route';

const NEW = '/validation/orders/new';

test('a plan is sold with a discount, at the total that the form showed', async () => {
  await renderRoute(projectPath(1));
  await click(button('New order'));
  await choose(
    select('Product'),
    String(server.sandbox.store.all('products').find(({ name }) => name === 'Web Standard').id),
  );
  await fill(field('Quantity'), '3');
  await fill(field('Discount (%)'), '10 %');
  expect(detail('Total with VAT')).toHaveText('3 234,33 Kč');

  await click(button('Create order'));
  expect(field('Reason for the discount')).toHaveAccessibleDescription('Fill this in');
  await fill(field('Reason for the discount'), 'Loyal');
  await click(button('Create order'));

  const order = server.sandbox.store.all('orders').at(-1);
  expect(order).toMatchObject({ priceWithVat: 3234.33, dueAt: '2026-08-03T21:59:59.999Z' });
  expect(title()).toHaveText(`Order ${order.number}`);
  expect(main()).toContainText('After a discount of 10 %: Loyal');
  expect(server.sandbox.store.all('emails').at(-1).template).toBe('proforma');
});

test('a price that changes under the form is not charged unseen', async () => {
  allowErrors(/409/);
  const { store } = server.sandbox;
  await renderRoute(`${NEW}?projectId=1`);
  const count = store.all('orders').length;
  store.replaceAll(
    'prices',
    store.all('prices').map((row) => ({ ...row, price: 100 })),
  );
  await click(button('Create order'));
  expect(role('alert')).toContainText('A price has just changed');
  expect([store.all('orders').length, detail('Total with VAT').textContent]).toEqual([
    count,
    '121\u00a0Kč',
  ]);
});

test('the palette, a customer and an ending demo lead to the form', async () => {
  await renderRoute(`${PROJECTS}?demoEnding=yes&archived=no`);
  await click(button(/^Sell: /, rows()[0]));
  expect(address()).toMatch(/new\?projectId=\d+$/);
  expect(detail('Total with VAT')).toHaveText(/\d/);

  await visit(customerPath(1));
  await click(button('New order'));
  expect(address()).toBe(`${NEW}?customerId=1`);

  await visit(ORDERS);
  await openFromPalette('new order', /New order/);
  expect(button('Create order')).toBeBlocked();
  await pick(select('Project'), server.sandbox.store.get('projects', 1).name, /./);
  expect(button('Create order')).not.toBeBlocked();
});

test('selling is not offered without the right, or on a server that lacks it', async () => {
  allowErrors(/404/);
  await renderRoute(projectPath(1), { account: 'support' });
  expect(allByRole('button', 'New order')).toEqual([]);

  await renderRoute(ORDERS, { scenario: 'documented' });
  expect(link(/^All/, views())).toBeVisible();
  expect(allByRole('link', /New order|Transfers inbox|Paying out/)).toEqual([]);
  await visit(NEW);
  expect(main()).toContainText('Not available on this server');
});
