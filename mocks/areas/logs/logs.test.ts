import { expect } from 'vitest';

import { operations } from '../../../contract/operations';
import { test } from '../../test-fixtures';
import { requestFor } from '../../test-requests';

const lastEntry = async (admin) => (await admin.send('GET', '/api/logs?limit=1')).body.data[0];

test.for([
  ['one price', [[2, 1]], 'priceLevels/2', 'Slovensko'],
  [
    "a level's prices",
    [
      [2, 1],
      [2, 3],
    ],
    'priceLevels/2',
    'Slovensko',
  ],
  [
    "a product's prices",
    [
      [1, 1],
      [2, 1],
    ],
    'products/1',
    'Web Start',
  ],
  [
    'unrelated prices',
    [
      [1, 1],
      [2, 3],
    ],
    null,
    undefined,
  ],
])(
  'a change of %s is filed under what they share',
  async ([, cells, identifier, name], { admin }) => {
    const changes = cells.map(([levelId, productId]) => ({ levelId, productId, price: 7 }));
    await admin.send('PATCH', '/api/admin/prices', { changes });
    const { dataIdentifier, record } = await lastEntry(admin);
    expect([dataIdentifier, record?.name]).toEqual([identifier, name]);
  },
);

test('a refused write is filed under the record that it named', async ({ server, admin }) => {
  await admin.send('POST', '/api/admin/affiliate/payout-requests/1/approve');
  expect(await lastEntry(admin)).toMatchObject({
    success: false,
    messageCode: 'state_changed',
    dataIdentifier: 'payouts/1',
    record: { type: 'payout', id: 1 },
  });

  const { id, number } = server.findOrder({ status: 'done' });
  await admin.send('PATCH', '/api/mark-payment-as-paid', { orderId: id, hash: 'any' });
  expect((await lastEntry(admin)).record).toMatchObject({ type: 'order', id, name: number });
});

test('a write to a part is filed under the whole, also when it deletes the part', async ({
  server,
  admin,
}) => {
  const { projectId } = server.sandbox.store.get('invitations', 2);
  await admin.send('DELETE', '/api/admin/team/invitations/2');
  expect(await lastEntry(admin)).toMatchObject({
    dataIdentifier: `projects/${projectId}`,
    record: { type: 'project', id: projectId },
  });
});

// The seed has no open batch, and an outgoing payment's id is not a stored record's.
const WRITES = operations.filter(
  ({ isWrite, path, area }) => isWrite && path.includes('{id}') && area !== 'outgoing',
);

test.for(WRITES)(
  '$id is filed under the record that it changes',
  async (operation, { server, admin }) => {
    const { method, url, body } = requestFor(operation);
    await admin.send(method, url.replace('/42', '/2'), body);
    const { record, dataIdentifier, eventData } = server.sandbox.store.all('logs').at(-1);

    expect(record).toBeDefined();
    // A changed part is named after its whole. A renewal changes nothing but its new order.
    const changed = eventData.changes.flatMap((change) => [change.record, change.name]);
    if (changed.length > 0 && operation.id !== 'issueRenewalProforma')
      expect(changed.some((name) => [dataIdentifier, record.name].includes(name))).toBe(true);
  },
);
