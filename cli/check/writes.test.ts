import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';

import { ignoring, inBody, startDriftingServer } from '../testing';
import { NO_FIXTURES } from './fixtures';

let server;
beforeAll(async () => void (server = await startDriftingServer()));
afterEach(() => {
  server.drifts.clear();
  server.requests.length = 0;
});
afterAll(() => server.close());

const ROLE_WRITES = ['createRole', 'updateRole', 'deleteRole'];
const STAFF_WRITES = ['createStaffMember', 'updateStaffMember', 'deleteStaffMember'];
const methodsSent = () => new Set(server.requests.map(({ method }) => method));
const checksOf = (report, id) => report.operations.find((operation) => operation.id === id).checks;

const cancelling = (customerId) => ({
  fixtures: {
    lookups: {
      mine: { operation: 'listOrders', parameters: { filter: { customerId, status: 'new' } } },
    },
    writes: { cancelOrder: { parameters: { id: '$mine#/data/0/id' }, body: {} } },
  },
});

test('a lookup whose filter is ignored still leads to the right record', async () => {
  const { store } = server.sandbox;
  const isNew = ({ status }) => status === 'new';
  const newest = store.all('orders').findLast(isNew);
  const { customer } = store
    .all('orders')
    .find((order) => isNew(order) && order.customer.id !== newest.customer.id);
  server.drifts.set('listOrders', ignoring('filter'));
  await server.check(['cancelOrder'], cancelling(customer.id));

  const { url } = server.requests.findLast(({ method }) => method === 'PATCH');
  const order = store.get('orders', Number(url.split('/').at(-1)));
  expect(order).toMatchObject({ customer: { id: customer.id }, status: 'canceled' });
});

test('a lookup that nobody can filter leads to no write', async () => {
  server.drifts.set('listOrders', (request, pass) =>
    inBody(({ data }) => data.forEach((order) => delete order.customer))(request, (sent) =>
      ignoring('filter')(sent, pass),
    ),
  );
  const report = await server.check(['cancelOrder'], cancelling(400));
  expect(checksOf(report, 'cancelOrder')[0].reason).toContain("could not give the lookup's rows");
  expect(methodsSent()).toEqual(new Set(['GET', 'POST']));
});

test('a create that answers with an existing record does not make it the run’s own', async () => {
  server.drifts.set('createRole', () => Response.json(server.sandbox.store.get('roles', 5)));
  await server.check(ROLE_WRITES, { fixtures: NO_FIXTURES });
  expect(methodsSent()).toEqual(new Set(['POST']));
});

test('an update that saves nothing is a finding', async () => {
  const stored = (request, pass) => pass(new Request(request.url, { headers: request.headers }));
  server.drifts.set('updateStaffMember', stored);
  const report = await server.check(STAFF_WRITES, { fixtures: NO_FIXTURES });
  expect(checksOf(report, 'updateStaffMember')).toContainEqual(
    expect.objectContaining({ name: 'effect', status: 'failed' }),
  );
});

test('a delete that leaves the run’s record is a finding, and the next run still works', async () => {
  server.drifts.set('deleteStaffMember', () =>
    Response.json({ code: 'not_found' }, { status: 404 }),
  );
  expect((await server.check(STAFF_WRITES, { fixtures: NO_FIXTURES })).summary.failed).toBe(1);
  server.drifts.clear();
  expect((await server.check(STAFF_WRITES, { fixtures: NO_FIXTURES })).summary.passed).toBe(3);
});

test.each([
  [{ parameters: { id: 1 }, body: { note: 5 } }, '/note must be string'],
  [{ parameters: { id: null }, body: {} }, '/id must be integer'],
])('the fixture %j is not blamed on the server', async (updateInvoiceNote, fault) => {
  const report = await server.check(['updateInvoiceNote'], {
    fixtures: { lookups: {}, writes: { updateInvoiceNote } },
  });
  expect(checksOf(report, 'updateInvoiceNote')[0].reason).toContain(fault);
  expect(methodsSent()).toEqual(new Set(['POST']));
});
