import { expect } from 'vitest';

import { test } from '../../test-fixtures';

const firstIn = async ({ send }, queue, state) =>
  (await send('GET', `/api/admin/${queue}?filter[state]=${state}`)).body.data[0];
const byId = async ({ send }, queue, id) =>
  (await send('GET', `/api/admin/${queue}?limit=100`)).body.data.find((row) => row.id === id);
/** The first few belong to projects that cannot be billed. */
const upcomingPlan = (admin) => firstIn(admin, 'yearly-plans', 'upcoming&offset=5');

test('an overlimit is billed once, however many ask at a time', async ({ server, admin }) => {
  const { id, periodAmount } = await firstIn(admin, 'overlimits', 'open');
  const known = server.sandbox.store.all('orders').length;
  const answers = await Promise.all(
    [1, 2].map(() => admin.send('POST', `/api/admin/overlimits/${id}/bill`)),
  );

  expect(answers.map(({ status }) => status).sort()).toEqual([204, 409]);
  expect(server.sandbox.store.all('orders').slice(known)).toMatchObject([
    { type: 'request', status: 'waiting-payment', priceWithoutVat: periodAmount },
  ]);
  expect(
    (await admin.send('POST', `/api/admin/overlimits/${id}/waive`, { reason: 'Late' })).status,
  ).toBe(409);
});

test('a yearly plan follows its proforma: issued once, overdue, and renewed when it is paid', async ({
  server,
  admin,
}) => {
  const { id } = await upcomingPlan(admin);
  const issue = () => admin.send('POST', `/api/admin/yearly-plans/${id}/proforma`);
  expect([(await issue()).status, (await issue()).status]).toEqual([204, 409]);
  expect((await byId(admin, 'yearly-plans', id)).state).toBe('proforma-issued');

  server.advanceClock(20 * 86_400_000);
  const later = await server.signIn();
  expect((await byId(later, 'yearly-plans', id)).state).toBe('overdue');

  const order = server.sandbox.store.all('orders').at(-1);
  await later.send('PATCH', '/api/mark-payment-as-paid', {
    orderId: order.id,
    hash: order.payments[0].hash,
  });
  const renewed = await later.send(
    'GET',
    `/api/admin/yearly-plans?filter[state]=renewed&filter[projectId]=${order.project.id}`,
  );
  expect(renewed.body.data.map((plan) => plan.id)).toContain(id);
});

test('a running job advances with the clock, and its results add up', async ({ server, admin }) => {
  const before = await firstIn(admin, 'offline-validations', 'running');
  server.advanceClock(60_000);
  const after = await byId(admin, 'offline-validations', before.id);

  expect(after.processedRows).toBe(before.processedRows + 300);
  expect(after.results.valid + after.results.corrected + after.results.invalid).toBe(
    after.processedRows,
  );
  expect(
    (await admin.send('POST', `/api/admin/offline-validations/${before.id}/cancel`)).status,
  ).toBe(409);
});

test("a test's figures grow only while it runs", async ({ server, admin }) => {
  const { id } = await firstIn(admin, 'ab-tests', 'draft');
  const sessions = [];
  for (const action of ['start', 'pause', 'start', 'finish']) {
    await (await server.signIn()).send('POST', `/api/admin/ab-tests/${id}/${action}`);
    server.advanceClock(3_600_000);
    sessions.push((await byId(await server.signIn(), 'ab-tests', id)).withValidation.sessions);
  }

  const [ran, paused, ranAgain, finished] = sessions;
  expect([ran > 0, paused, ranAgain > ran, finished]).toEqual([true, ran, true, ranAgain]);
});

test('cancelling its order opens an overlimit again', async ({ server, admin }) => {
  const { id } = await firstIn(admin, 'overlimits', 'open');
  await admin.send('POST', `/api/admin/overlimits/${id}/bill`);
  await admin.send(
    'PATCH',
    `/api/mark-order-as-canceled/${server.sandbox.store.all('orders').at(-1).id}`,
  );
  expect(
    (await admin.send('POST', `/api/admin/overlimits/${id}/waive`, { reason: 'Late' })).status,
  ).toBe(204);
});

test('paying the proforma of a deleted project gives an invoice, no tariff and a working queue', async ({
  server,
  admin,
}) => {
  const { store } = server.sandbox;
  const { id, project } = await upcomingPlan(admin);
  const tariff = store.get('tariffs', id);
  await admin.send('POST', `/api/admin/yearly-plans/${id}/proforma`);
  const { id: orderId, payments } = store.all('orders').at(-1);
  await admin.send('DELETE', `/api/admin/project/${project.id}`);
  await admin.send('PATCH', '/api/mark-payment-as-paid', { orderId, hash: payments[0].hash });

  expect((await admin.send('GET', `/api/orders/${orderId}`)).body).toMatchObject({
    status: 'done',
    projectState: 'deleted',
    invoiceNumber: expect.any(String),
  });
  expect(store.all('tariffs').filter(({ projectId }) => projectId === project.id)).toEqual([]);

  // An older state file holds the tariff that such a payment used to make.
  const queue = async () => (await admin.send('GET', '/api/admin/yearly-plans')).body;
  const before = await queue();
  store.insert('tariffs', (newId) => ({ ...tariff, id: newId, orderId }));
  expect(before.data).toHaveLength(10);
  expect(await queue()).toEqual(before);
});

const plansOf = async ({ send }, project) =>
  (await send('GET', `/api/admin/yearly-plans?filter[projectId]=${project.id}`)).body.data;
const stateOf = async (admin, { id, project }) =>
  (await plansOf(admin, project)).find((plan) => plan.id === id)?.state;
const issueFor = ({ send }, { id }) => send('POST', `/api/admin/yearly-plans/${id}/proforma`);

/** Assigns a product for some days from the plan's end, and gives the new tariff. */
async function give(server, admin, { id, project, validTo }, days, productId) {
  const { store } = server.sandbox;
  await admin.send('POST', '/api/assign-product-without-order', {
    projectId: project.id,
    productId: productId ?? store.get('tariffs', id).productId,
    validFrom: validTo,
    validTo: new Date(Date.parse(validTo) + days * 86_400_000).toISOString(),
  });
  return { id: store.all('tariffs').at(-1).id, project };
}

test('a plan that was ended does not renew, unless it gets a new end', async ({ admin }) => {
  const plan = await upcomingPlan(admin);
  await admin.send('POST', `/api/admin/project-products/${plan.id}/end`);
  expect(await stateOf(admin, plan)).toBe('not-renewing');
  expect((await issueFor(admin, plan)).status).toBe(409);

  await admin.send('PATCH', `/api/admin/project-products/${plan.id}`, { validTo: plan.validTo });
  expect(await stateOf(admin, plan)).toBe('upcoming');
});

test('a year that was given is not billed, and leaves the queue if it is ended before it begins', async ({
  server,
  admin,
}) => {
  const plan = await upcomingPlan(admin);
  const given = await give(server, admin, plan, 365);
  expect(await stateOf(admin, plan)).toBe('renewed');
  expect((await issueFor(admin, plan)).status).toBe(409);

  await admin.send('POST', `/api/admin/project-products/${given.id}/end`);
  expect([await stateOf(admin, plan), await stateOf(admin, given)]).toEqual([
    'upcoming',
    undefined,
  ]);
});

test('time given on a monthly plan holds the renewal back until its last 30 days', async ({
  server,
  admin,
}) => {
  const plan = await upcomingPlan(admin);
  await give(server, admin, plan, 365, 5);
  expect(await stateOf(admin, plan)).toBe('renewed');

  server.advanceClock(Date.parse(plan.validTo) + 340 * 86_400_000 - server.sandbox.now());
  expect(await stateOf(await server.signIn(), plan)).toBe('upcoming');
});

test("a project's period is billed on one proforma, which names each service", async ({
  server,
  admin,
}) => {
  const { store } = server.sandbox;
  const may = { periodFrom: '2026-05-10T10:00:00.000Z', periodTo: '2026-06-10T10:00:00.000Z' };
  const base = {
    ...store.get('overlimits', 1),
    ...may,
    projectId: 1,
    currencyCode: 'CZK',
    state: 'open',
  };
  store.replaceAll(
    'overlimits',
    [
      { serviceCode: 'address', amount: 100.1 },
      { serviceCode: 'email', amount: 20.2 },
      { serviceCode: 'phone', state: 'waived' },
      { periodFrom: may.periodTo },
      { projectId: 2 },
    ].map((fields, index) => ({ ...base, ...fields, id: index + 1 })),
  );
  const known = store.all('orders').length;
  expect((await byId(admin, 'overlimits', 2)).periodAmount).toBe(120.3);
  for (const id of [2, 1]) await admin.send('POST', `/api/admin/overlimits/${id}/bill`);

  expect(store.all('orders').slice(known)).toMatchObject([
    {
      priceWithoutVat: 120.3,
      priceWithVat: 145.56,
      lines: [
        { name: 'Požadavky nad limit: adresy, 10. 5. 2026 – 10. 6. 2026', priceWithVat: 121.12 },
        { name: 'Požadavky nad limit: e-maily, 10. 5. 2026 – 10. 6. 2026', priceWithVat: 24.44 },
      ],
    },
  ]);
  expect(store.all('overlimits').map(({ state }) => state)).toEqual([
    'billed',
    'billed',
    'waived',
    'open',
    'open',
  ]);
});
