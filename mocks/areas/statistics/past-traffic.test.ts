import { expect } from 'vitest';

import { test } from '../../test-fixtures';

const DAY = 86_400_000;
const STATISTICS = '/statistics/validation/requests-stats/v1/statistics/general';
const JULY = new URLSearchParams({
  from: '2026-06-30T22:00:00+00:00',
  to: '2026-07-31T21:59:59+00:00',
  interval: '1d',
});
const [WEB, API, DEMO] = [2, 3, 9];

/** Signs in for each call, since the tests let days pass. */
async function send(server, ...request) {
  const { status, body } = await (await server.signIn()).send(...request);
  expect(status, JSON.stringify(body)).toBeLessThan(300);
  return body;
}
const july = async (server, id) =>
  Object.values(await send(server, 'GET', `${STATISTICS}/graph/${id}?${JULY}`));
const requestsOn = async (server, id, day) => (await july(server, id))[day - 1];
const recordsOf = (server, name, id) =>
  server.sandbox.store.all(name).filter(({ projectId }) => projectId === id);
const endTariff = (server, { id }) => send(server, 'POST', `/api/admin/project-products/${id}/end`);
const setKey = (server, { id }, state) =>
  send(server, 'PATCH', `/api/admin/api-keys/${id}`, { state });
const prolong = (server, projectId) =>
  send(server, 'PATCH', '/api/prolong-demo-plan', {
    projectId,
    validTo: '2026-08-31T21:59:59.999Z',
  });

/** Pays a copy of the project's last paid order, with a transfer that came on 21 July. */
function payAgain(server, projectId) {
  const { store } = server.sandbox;
  const paid = store
    .all('orders')
    .findLast(({ project, status }) => project?.id === projectId && status === 'done');
  const { id } = store.insert('orders', (id) => ({
    ...paid,
    id,
    status: 'waiting-payment',
    paidAt: null,
    payments: [{ ...paid.payments[0], hash: 'again', status: 'pending' }],
  }));
  const receipt = { orderId: id, hash: 'again', paidAt: '2026-07-21T10:00:00Z' };
  return send(server, 'PATCH', '/api/mark-payment-as-paid', receipt);
}

async function endRunning(server, id) {
  for (const tariff of recordsOf(server, 'tariffs', id))
    if (tariff.validTo > '2026-07-20T10') await endTariff(server, tariff);
}
const archive = (server, id) => send(server, 'DELETE', `/api/project/${id}`);
const restore = (server, id) => send(server, 'POST', `/api/admin/projects/${id}/restore`);
const setPolicy = (afterExpiry) => (server, id) =>
  send(server, 'PATCH', `/api/admin/projects/${id}/expiry-policy`, { afterExpiry });
async function disableKeys(server, id) {
  for (const key of recordsOf(server, 'apiKeys', id))
    if (key.state === 'active') await setKey(server, key, 'disabled');
}
const enableKey = (server, id) => setKey(server, recordsOf(server, 'apiKeys', id)[0], 'active');
const moveEnd = (validTo) => (server, id) =>
  send(
    server,
    'PATCH',
    `/api/admin/project-products/${recordsOf(server, 'tariffs', id).at(-1).id}`,
    { validTo },
  );

test.for([
  ['prolonging a demo', DEMO, undefined, prolong],
  ['prolonging an API demo', API, endRunning, prolong],
  ['restoring a web project', WEB, archive, restore],
  ['restoring an API project', API, archive, restore],
  ['paying for a plan', WEB, endRunning, payAgain],
  ['paying for credits', API, endRunning, payAgain],
  ['giving grace days', WEB, endRunning, setPolicy('grace')],
  ['giving the free plan', WEB, endRunning, setPolicy('free')],
  ['moving the end of a plan', WEB, endRunning, moveEnd('2026-09-01T00:00:00Z')],
  ['moving the end of credits', API, endRunning, moveEnd('2026-09-01T00:00:00Z')],
  ['enabling a key', API, disableKeys, enableKey],
])('%s resumes traffic from now, and leaves the past', async ([, id, stop, resume], { server }) => {
  const figures = async () => [
    await july(server, id),
    await send(server, 'GET', `${STATISTICS}/top-tiles`),
  ];
  const seeded = await figures();
  await stop?.(server, id);
  expect(await figures()).toEqual(seeded);

  server.advanceClock(4 * DAY);
  const stopped = await figures();
  await resume(server, id);
  expect(await figures()).toEqual(stopped);

  server.advanceClock(DAY);
  expect((await july(server, id)).slice(21, 25).map(Boolean)).toEqual([false, false, true, true]);
});

test('a prolonged demo has used only what it was served', async ({ server }) => {
  server.advanceClock(DAY - 1);
  const usage = await send(server, 'GET', `/api/project/${DEMO}/usage`);
  server.advanceClock(10 * DAY);
  await prolong(server, DEMO);
  expect(usage).not.toEqual([]);
  expect(await send(server, 'GET', `/api/project/${DEMO}/usage`)).toEqual(usage);
});

test('credits that had expired come back on the day of prolonging', async ({ server }) => {
  const ledger = () => send(server, 'GET', `/api/admin/projects/${API}/credit-ledger`);
  const wallet = async () => (await send(server, 'GET', `/api/api-project/${API}/wallet`)).credits;
  const credits = await wallet();
  await moveEnd('2026-07-20T10:00:00Z')(server, API);
  const expired = credits - (await wallet());
  server.advanceClock(2 * DAY);
  const before = (await ledger()).data.filter(({ day }) => day < '2026-07-22');
  await moveEnd('2026-09-01T00:00:00Z')(server, API);

  const [today, ...past] = (await ledger()).data;
  expect(expired).toBeGreaterThan(0);
  expect(today).toMatchObject({ granted: expect.closeTo(expired), balance: await wallet() });
  expect(past.slice(0, 5)).toEqual(before.slice(0, 5));
});

test.for([
  ['a minute', '2026-07-21T10:01:00Z', true],
  ['three days', '2026-07-24T10:00:00Z', false],
])('a plan that starts %s after the demo', async ([, validFrom, isServed], { server }) => {
  const plan = { projectId: DEMO, productId: 5, validFrom, validTo: '2026-09-01T00:00:00Z' };
  await send(server, 'POST', '/api/assign-product-without-order', plan);
  server.advanceClock(DAY + 30_000);
  const plans = await send(server, 'GET', `/api/project/${DEMO}/active-products-info`);
  expect(plans.length > 0).toBe(isServed);

  server.advanceClock(5 * DAY);
  expect((await requestsOn(server, DEMO, 22)) > 0).toBe(isServed);
  expect(await requestsOn(server, DEMO, 25)).toBeGreaterThan(0);
});
