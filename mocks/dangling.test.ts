import { expect } from 'vitest';

import { LISTINGS } from '@/api/generated/listing-table';

import { operations } from '../contract/operations';
import { collectionsOf } from './engine/area';
import { AREAS } from './generated/areas';
import { test } from './test-fixtures';
import { requestFor } from './test-requests';

/** The administrator who asks must outlive the test. */
const KEPT = ['staff', 'roles'];

const lists = operations.filter(
  ({ id, path }) => id in LISTINGS && !path.includes('{') && id !== 'listValidationRequests',
);

test.for([0, 1, 2])(
  'every list answers when records that others refer to are missing, round %i',
  async (round, { server, admin }) => {
    const { store } = server.sandbox;
    const names = Object.keys(collectionsOf(AREAS)).filter((name) => !KEPT.includes(name));
    // Each collection loses other ids, or a record would always go together with its namesake.
    names.forEach((name, index) =>
      store.replaceAll(
        name,
        store.all(name).filter(({ id }) => (id + round) % (3 + (index % 4)) !== 0),
      ),
    );

    expect(lists.length).toBeGreaterThan(15);
    for (const operation of lists) {
      const sorts = Object.keys(LISTINGS[operation.id].sort ?? {}).map((sort) => `sort=${sort}`);
      for (const query of ['search=a', ...sorts]) {
        const url = `${requestFor(operation).url}&limit=25&${query}`;
        const { status, body } = await admin.send('GET', url);
        expect([status, body.data?.length], url).toEqual([
          200,
          Math.min(body.pagination?.totalCount, 25),
        ]);
      }
    }
  },
);

test("a project's team and a customer's timeline leave out what is missing", async ({
  server,
  admin,
}) => {
  const { store } = server.sandbox;
  const [owner, other] = (await admin.send('GET', '/api/team/project/1/users')).body;
  store.remove('customers', other.userId);
  expect((await admin.send('GET', '/api/team/project/1/users')).body).toEqual([owner]);

  store.remove('projects', 1);
  const { status } = await admin.send('GET', `/api/action-log?userId=${owner.userId}`);
  expect(status).toBe(200);
});
