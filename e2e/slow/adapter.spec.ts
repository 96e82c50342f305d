import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { Hono } from 'hono';

import { startServer } from '../../cli/server';
import { packagePath } from '../../contract/package-path';
import { ON_TEST_DAY, VALIDESK } from '../support/command';
import {
  card,
  customerPath,
  detail,
  link,
  ORDERS,
  rows,
  searchBox,
  signInWithPassword,
  title,
  USERS,
} from '../support/helpers';
import { addressOf, test as base } from '../support/programs';
import { expect } from '../support/test';

const flatten = ({ customer, ...order }) => ({
  ...order,
  userId: customer?.id,
  userName: customer?.name,
});

/** The sandbox, changed in the ways that the manual's adapter undoes. */
function oddRoutes(sandbox) {
  async function pass({ req }, change, url = req.url) {
    const response = await sandbox.fetch(new Request(url, req.raw));
    return response.ok ? Response.json(change(await response.json())) : response;
  }
  const byFigure = ({ requests, credits }) =>
    Object.fromEntries(
      Object.keys(requests).map((key) => [key, { requests: requests[key], credits: credits[key] }]),
    );

  return new Hono()
    .get('/api/user/v1/admin/users', (context) => context.notFound())
    .get('/api/customers', ({ req }) =>
      sandbox.fetch(new Request(req.url.replace('customers', 'user/v1/admin/users'), req.raw)),
    )
    .get('/api/orders', (context) =>
      pass(
        context,
        ({ data, pagination }) => ({ items: data.map(flatten), total: pagination.totalCount }),
        context.req.url.replace('search=', 'unknown=').replace(/\bq=/, 'search='),
      ),
    )
    .get('/api/orders/:id{\\d+}', (context) => pass(context, flatten))
    .get('/statistics/:path{.+/top-tiles}', (context) => pass(context, byFigure))
    .all('*', ({ req }) => sandbox.fetch(req.raw));
}

const test = base.extend({
  account: null,

  serve: async ({ server, start }, use) => {
    const backEnd = await startServer(oddRoutes(server.sandbox), { host: '127.0.0.1', port: 0 });
    await use((...flags) =>
      start([...VALIDESK, 'serve', '--port=0', `--api=${backEnd.url}/api`, ...flags], {
        env: ON_TEST_DAY,
      }),
    );
    await backEnd.close();
  },
});

test('the manual’s adapter makes the console work on its back end', async ({
  page,
  server,
  serve,
}) => {
  const url = await addressOf(serve('--adapter', packagePath('docs/adapter.js')));
  await page.goto(`${url}/dashboard`);
  await signInWithPassword(page, 'admin');
  await expect(detail(card(page, 'Requests'), 'Yesterday')).toHaveText(/^[1-9][\d\s]+$/);

  await page.goto(url + USERS);
  await expect(rows(page)).toHaveCount(10);

  const order = server.findOrder({ status: 'waiting-payment' });
  await page.goto(url + ORDERS);
  await searchBox(page).fill(order.number);
  await expect(rows(page)).toHaveCount(1);
  await link(page, order.number).click();
  await expect(detail(page, 'Customer').getByRole('link')).toHaveAttribute(
    'href',
    customerPath(order.customer.id),
  );
  expect(await page.evaluate(() => localStorage.getItem('validesk.lacks'))).toBeNull();
});

test('without it, the same answers are errors, and with a broken one the operation is named', async ({
  page,
  serve,
  folder,
}) => {
  const adapter = join(folder, 'adapter.js');
  writeFileSync(adapter, 'export default {};');
  writeFileSync(join(folder, 'config.json'), '{ "adapter": "/adapter.js" }');
  const url = await addressOf(serve('--config', 'config.json'));
  await page.goto(url + ORDERS);
  await signInWithPassword(page, 'admin');
  await expect(page.getByRole('alert')).toContainText('could not be read');

  writeFileSync(adapter, 'export default { listOrders: { answer: (body) => body.rows.slice() } };');
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('adapter failed in listOrders.answer');

  writeFileSync(adapter, 'export default { listOrder: {} };');
  await page.reload();
  await expect(title(page)).not.toHaveText('Orders');
  await expect(page.getByText('The contract has no operation "listOrder".')).toBeVisible();

  const { exitCode, stderr } = await serve('--adapter', 'adapter.js').ended();
  expect([exitCode, stderr]).toEqual([1, expect.stringMatching(/adapter\.js.+"listOrder"/)]);
});
