import { expect } from 'vitest';

import { dayOf, startOfDay, toOffsetTimestamp } from '@/lib/dates';

import { test } from '../../test-fixtures';

const DAY = 86_400_000;
const sum = (values) => values.reduce((a, b) => a + b, 0);

test('a ledger and the packages both add up to the balance, on any day', async ({ server }) => {
  for (const days of [0, 3, 400]) {
    server.advanceClock(days * DAY);
    const { send } = await server.signIn();
    await send('POST', '/api/admin/projects/3/credit-grants', { credits: 19.5, reason: 'Outage' });
    const { credits } = (await send('GET', '/api/api-project/3/wallet')).body;
    const { totals, data } = (await send('GET', '/api/admin/projects/3/credit-ledger')).body;
    const packages = (await send('GET', '/api/api-project/3/packages')).body;

    expect(credits).toBeGreaterThan(0);
    expect(totals.bought + totals.granted - totals.used - totals.expired).toBeCloseTo(credits, 6);
    expect(data[0].balance).toBe(credits);
    expect(sum(packages.map(({ remaining }) => remaining))).toBeCloseTo(credits, 6);
  }
});

test("a project's graph sums to its usage", async ({ admin }) => {
  const [plan] = (await admin.send('GET', '/api/project/1/active-products-info')).body;
  const usage = (await admin.send('GET', '/api/project/1/usage')).body;
  const query = new URLSearchParams({
    from: toOffsetTimestamp(startOfDay(dayOf(plan.currentPeriodValidFrom))),
    to: '2026-07-20T21:59:59+00:00',
    interval: '1d',
  });
  const graph = (
    await admin.send(
      'GET',
      `/statistics/validation/requests-stats/v1/statistics/general/graph/1?${query}`,
    )
  ).body;

  expect(sum(Object.values(graph))).toBeGreaterThan(0);
  expect(sum(Object.values(graph))).toBe(sum(usage.map(({ used }) => used)));
});

test('the last owner can be neither removed nor demoted, until there is another', async ({
  admin,
}) => {
  const [owner, other] = (await admin.send('GET', '/api/team/project/1/users')).body;
  const setRole = ({ userId }, role) =>
    admin.send('POST', '/api/team/user/role', { projectId: 1, userId, role });
  const removeOwner = () => admin.send('DELETE', `/api/team/user/1/${owner.userId}`);

  expect((await setRole(owner, 'admin')).body.code).toBe('last_owner');
  expect((await removeOwner()).body.code).toBe('last_owner');
  await setRole(other, 'owner');
  expect((await removeOwner()).status).toBe(204);
  expect((await admin.send('GET', '/api/admin/projects/1')).body.userInProject).toEqual({
    userId: other.userId,
  });
});

test.for([
  ['a start in the past', { validFrom: '2026-07-20T09:00:00Z' }, 'validFrom'],
  ['an end at the start', { validTo: '2026-07-21T00:00:00Z' }, 'validTo'],
  ['a product of another type', { productId: 7 }, 'productId'],
])('assigning refuses %s', async ([, change, field], { admin }) => {
  const assignment = {
    projectId: 1,
    productId: 1,
    validFrom: '2026-07-21T00:00:00Z',
    validTo: '2026-08-21T00:00:00Z',
    ...change,
  };
  expect(
    (await admin.send('POST', '/api/assign-product-without-order', assignment)).body.errors,
  ).toMatchObject([{ field }]);
});

test('a revoked key stays revoked', async ({ admin }) => {
  await admin.send('PATCH', '/api/admin/api-keys/1', { state: 'revoked' });
  expect((await admin.send('PATCH', '/api/admin/api-keys/1', { state: 'active' })).body.code).toBe(
    'key_revoked',
  );
});

test('deleting a project keeps its orders and nothing else', async ({ server, admin }) => {
  const { store } = server.sandbox;
  const orders = store.all('orders');
  await admin.send('DELETE', '/api/admin/project/3');

  expect(store.all('orders')).toBe(orders);
  for (const name of ['tariffs', 'creditPackages', 'members', 'apiKeys']) {
    expect(
      store.all(name).filter(({ projectId }) => projectId === 3),
      name,
    ).toEqual([]);
  }
});

test('a web project whose tariff has ended gets no requests, unless it has grace days', async ({
  server,
  admin,
}) => {
  const tariff = server.sandbox.store.all('tariffs').findLast(({ projectId }) => projectId === 2);
  await admin.send('POST', `/api/admin/project-products/${tariff.id}/end`);
  server.advanceClock(2 * DAY);
  let { send } = await server.signIn();
  const lastDay = async () =>
    (
      await send('GET', '/statistics/validation/requests-stats/v1/logs?filter[projectId]=2')
    ).body.data[0].dateTime.slice(0, 10);
  expect(await lastDay()).toBe('2026-07-20');

  await send('PATCH', '/api/admin/projects/2/expiry-policy', { afterExpiry: 'grace' });
  expect(await lastDay()).toBe('2026-07-20');
  server.advanceClock(DAY);
  ({ send } = await server.signIn());
  expect(await lastDay()).toBe('2026-07-23');
  expect((await send('GET', '/api/project/2/active-products-info')).body).toHaveLength(1);
});

test('a second owner changes nothing about billing, until the first one hands over', async ({
  server,
  admin,
}) => {
  const { store } = server.sandbox;
  const [first, second] = (await admin.send('GET', '/api/team/project/1/users')).body;
  const setRole = ({ userId }, role) =>
    admin.send('POST', '/api/team/user/role', { projectId: 1, userId, role });
  async function billing() {
    const { project, projectUsers } = (await admin.send('GET', '/api/admin/projects/1')).body;
    const { userId } = projectUsers.find(({ isBilled }) => isBilled);
    return [userId, project.invoiceProfileId, project.expiryPolicy.renewalCardId];
  }
  await setRole(second, 'owner');
  await setRole(first, 'admin');
  expect(await billing()).toEqual([second.userId, second.userId, null]);

  // The new owner is listed before the one who pays.
  store.update('projects', 1, { expiryPolicy: { renewalCardId: 7 } });
  await setRole(first, 'owner');
  expect(await billing()).toEqual([second.userId, second.userId, 7]);
  await setRole(second, 'admin');
  expect(await billing()).toEqual([first.userId, first.userId, null]);
});
