import { expect, onTestFinished, test } from 'vitest';

import { isOperationId } from '@/api/operations';

import { operations } from '../../../contract/operations';
import { answerTersely } from '../../../mocks/engine/personalities/terse';
import { ignoring, inBody } from '../../testing';
import { problem, serveDrifts } from '../drifts/testing';
import { toText } from '../text/text-format';
import { JOBS } from './job-table';

const { server } = await serveDrifts();

const tagged = (...tags) =>
  operations.filter(({ area }) => tags.includes(area)).map(({ id }) => id);
const ORDERS = tagged('orders', 'invoices');
const jobOf = ({ jobs }, name) => jobs.find((job) => job.name === name);

const without = (...names) =>
  inBody((body) => {
    for (const record of body.data ?? [body]) for (const name of names) delete record[name];
  });
const both = (outer, inner) => (request, pass) => outer(request, (sent) => inner(sent, pass));

test('on the sandbox every job works, and one that writes is not tried unasked', async () => {
  const report = await server.check(
    operations.map(({ id }) => id),
    { strict: true },
  );
  expect([report.compatible, report.lacks]).toEqual([true, []]);
  for (const { name, status, causes, untriedWrites } of report.jobs)
    expect([name, status, causes]).toEqual([name, untriedWrites[0] ? 'not tried' : 'works', []]);
  expect(jobOf(report, 'Prolong a demo').untriedWrites).toEqual(['prolongDemo']);
  expect(toText(report)).toMatch(/^\S*Can staff do their work\?[^]*Sign in +\S*works/);
});

test.each(['documented', 'terse'])(
  'the %s server is compatible, and can be paid on',
  async (kind) => {
    await server.sandbox.switchScenario('documented');
    onTestFinished(() => server.sandbox.switchScenario('default'));
    if (kind === 'terse') server.drifts.set('*', answerTersely);
    const report = await server.check(tagged('auth', 'orders', 'invoices', 'products', 'logs'));

    expect(report.compatible, toText(report)).toBe(true);
    expect(report.lacks).toEqual(expect.arrayContaining(['listInvoices', 'listOrders.filter']));
    expect(report.lacks.includes('listOrders.paging')).toBe(kind === 'terse');
    expect(jobOf(report, 'Mark an order as paid')).toMatchObject({
      status: 'not tried',
      causes: [],
    });
    expect(jobOf(report, 'Import a bank statement').status).toBe('works with less');
    expect(jobOf(report, "List a customer's orders").status).toBe('blocked');
  },
);

test('a job names only operations of the contract', () => {
  const ids = JOBS.flatMap(({ needs = [], uses = [] }) => [...needs, ...uses]);
  expect(ids.filter((entry) => !isOperationId(entry.split(' ')[0]))).toEqual([]);
});

test('a write that was tried decides its job', async () => {
  const [first, second] = server.sandbox.store
    .all('orders')
    .filter(({ status }) => status === 'new');
  const cancel = ({ id }) =>
    server.check(['listOrders', 'cancelOrder'], {
      fixtures: { lookups: {}, writes: { cancelOrder: { parameters: { id }, body: {} } } },
    });
  expect(jobOf(await cancel(first), 'Cancel an order').status).toBe('works');

  server.drifts.set('cancelOrder', problem(405));
  const report = await cancel(second);
  expect(jobOf(report, 'Cancel an order')).toMatchObject({
    status: 'blocked',
    causes: [{ text: 'cancelOrder is not there', fix: 'adapter' }],
  });
  expect([report.compatible, report.lacks]).toEqual([false, ['cancelOrder']]);
});

test('a list that does nothing but page serves as far as its rows allow', async () => {
  const plain = without('customer', 'priceWithVat');
  server.drifts.set('listOrders', both(plain, ignoring('filter', 'search', 'sort', 'order')));
  server.drifts.set('listInvoices', problem(404));
  const report = await server.check(ORDERS);

  expect(Object.fromEntries(report.jobs.map(({ name, status }) => [name, status]))).toMatchObject({
    'Find an order': 'works with less',
    'Download an invoice': 'works',
    'List and export invoices': 'works with less',
    'Import a bank statement': 'works with less',
    'Chase overdue orders': 'not tried',
    "List a customer's orders": 'blocked',
    'Prolong a demo': 'not judged',
  });
  expect(jobOf(report, 'Find an order').causes[0].text).toContain('not by customer');
  expect(jobOf(report, "List a customer's orders").causes[0].fix).toBe('server');
  expect(report.compatible).toBe(true);
});

test('a field under another name is for an adapter to fix', async () => {
  const rename = inBody(({ data }) =>
    data.forEach((order) => Object.assign(order, { customer: undefined, userId: 1 })),
  );
  server.drifts.set('listOrders', both(rename, ignoring('filter[customerId]')));
  expect(jobOf(await server.check(['listOrders']), "List a customer's orders")).toMatchObject({
    status: 'blocked',
    causes: [{ fix: 'adapter' }],
  });
});

test.each([
  [{ paymentHash: 'abc' }, 'not tried'],
  [{}, 'works with less'],
  [{ paymentHash: 'abc', invoiceHash: 'def' }, 'works with less'],
])('paying an order that has %j in place of its payments: %s', async (fields, status) => {
  server.drifts.set(
    'getOrder',
    inBody((order) => Object.assign(order, { payments: undefined }, fields)),
  );
  expect(jobOf(await server.check(ORDERS), 'Mark an order as paid').status).toBe(status);
});

test('an invoice link that gives no PDF blocks the download, and only that', async () => {
  server.drifts.set('*', (request, pass) =>
    request.headers.get('Accept').includes('pdf') ? new Response('<html>') : pass(request),
  );
  const report = await server.check(ORDERS);
  const blocked = report.jobs.filter(({ status }) => status === 'blocked');
  expect(blocked.map(({ name }) => name)).toEqual(['Download an invoice']);
});

test('an invoice on a host that no flag names is not asked for', async () => {
  const invoiceLink = `${server.url.replace('127.0.0.1', 'localhost')}/elsewhere.pdf`;
  server.drifts.set(
    'listOrders',
    inBody(({ data }) => data.forEach((order) => Object.assign(order, { invoiceLink }))),
  );
  expect(jobOf(await server.check(['listOrders']), 'Download an invoice').status).toBe('not tried');
  expect(server.requests.filter(({ url }) => url.includes('elsewhere'))).toEqual([]);
});

test('a job that the account may not do is not judged', async () => {
  const report = await server.check(tagged('logs', 'staff'), {
    credentials: { email: 'auditor@example.test', password: 'sandbox' },
  });
  expect(jobOf(report, 'Read the audit log').status).toBe('works');
  expect(jobOf(report, 'Manage staff')).toMatchObject({
    status: 'not judged',
    causes: [{ text: 'The account lacks administration.manage_users' }],
  });
});

test('a sign-in that gives no token is blocked under any tag', async () => {
  server.drifts.set('signIn', () => Response.json({ jwt: 'abc' }));
  const { jobs } = await server.check(['listOrders']);
  expect(jobs.filter(({ status }) => status !== 'not judged')).toMatchObject([
    { name: 'Sign in', status: 'blocked', causes: [{ fix: 'adapter' }] },
  ]);
});
