// Loses the request, and then the answer, of every write in the contract.

import { expect, test } from 'vitest';

import { settle } from '@/testing/clock';
import { allowErrors } from '@/testing/errors';
import { intercept, server } from '@/testing/network';
import { renderRoute } from '@/testing/render-route';

import { operations } from '../../../contract/operations';
import { exampleOf } from '../../../contract/schemas';
import { drawPng } from '../../../mocks/areas/products/seed/images';
import { AREAS } from '../../../mocks/generated/areas';
import { changesRecords, getOperation } from '../operations';

const WRITES = operations.filter(
  ({ id, needsAccessToken }) => changesRecords(getOperation(id)) && needsAccessToken,
);

/** They leave nothing to read, and sending them twice does the same as once. */
const UNREADABLE = ['setCustomerPassword'];

const LATER = '2026-09-30T10:00:00.000Z';
const store = () => server.sandbox.store;
const openOrder = () => server.findOrder({ status: 'waiting-payment', currencyCode: 'CZK' });
const addBatch = () =>
  store().insert('paymentBatches', (id) => ({ id, state: 'open', payments: [] }));
const memberOf = (id) => store().find('members', id);

/** Values that replace the contract's examples, for the record with this id. */
const INPUTS = {
  createStaffMember: () => ({ email: 'new@example.test' }),
  updateStaffMember: (id) => ({ email: store().find('staff', id)?.email, password: undefined }),
  updateCustomerAccount: () => ({ email: 'New@example.test' }),
  markPaymentAsPaid: (id) => ({
    orderId: id,
    hash: store().find('orders', id)?.payments.at(-1)?.hash,
    paidAt: undefined,
  }),
  createProduct: () => ({ code: 'new', imageId: 1, copyPricesFrom: 1 }),
  updateProduct: (id) => ({ ...store().find('products', id), description: undefined }),
  createPriceLevel: () => ({ countries: [], copyPricesFrom: undefined }),
  updatePriceLevel: (id) => ({ ...store().find('priceLevels', id), name: 'Renamed' }),
  setPrices: () => ({ changes: [{ levelId: 1, productId: 3, price: 123 }] }),
  removeProjectMember: (id) => ({
    projectId: memberOf(id)?.projectId,
    userId: memberOf(id)?.customerId,
  }),
  setProjectMemberRole: (id) => ({
    projectId: memberOf(id)?.projectId,
    userId: memberOf(id)?.customerId,
  }),
  setProjectRenewal: () => ({ renewEnabled: false, renewalProducts: [3] }),
  prolongDemo: () => ({ projectProductId: undefined, validTo: LATER }),
  assignProduct: () => ({ productId: 3, validFrom: '2026-09-01T10:00:00.000Z', validTo: LATER }),
  updateExpiryPolicy: () => ({ renewalCardId: null }),
  grantCredits: () => ({ validTo: LATER }),
  updateTariff: () => ({ validFrom: undefined, validTo: LATER }),
  updateApiKey: () => ({ state: 'revoked' }),
  createOrder: (id) => ({
    projectId: id,
    items: [{ productId: 3, quantity: 1 }],
    priceWithVat: undefined,
  }),
  writeOffOrder: () => ({ amount: undefined }),
  returnTransfer: () => ({ amount: undefined }),
  recordPayment: () => ({ paidAt: undefined }),
  movePayment: (id) => ({
    hash: store().find('orders', id)?.payments[0].hash,
    toOrderId: undefined,
  }),
  matchTransfer: () => ({ shares: [{ orderId: openOrder().id, amount: 1 }] }),
  createPaymentBatch: () => ({ paymentIds: [1] }),
  sendEmail: (id) => ({ customerId: id }),
  sendSms: (id) => ({ customerId: id }),
};

/** The seed has no record that these could change. */
const PREPARATIONS = {
  deleteRole: () =>
    store().insert('roles', (id) => ({ id, key: 'x', name: 'X', capabilities: [] })),
  deleteProduct: () =>
    store().insert('products', (id) => ({ ...store().get('products', 3), id, code: 'x' })),
  writeOffOrder: () =>
    store().update('orders', openOrder().id, {
      payments: [{ hash: 'part', status: 'paid', amount: 1, paidAt: LATER }],
    }),
  acceptReversal: () =>
    store().insert('transfers', (id) => ({ ...store().get('transfers', 4), id, amount: -592.9 })),
  markPaymentBatchAsPaid: addBatch,
  cancelPaymentBatch: addBatch,
  restoreProduct: () => store().update('products', 3, { state: 'archived' }),
  deleteProductImage: () => store().insert('images', (id) => ({ ...store().get('images', 1), id })),
};

function callFor({ id: operationId, method, path, bodySchema, uploadSchema }, id) {
  const example = bodySchema && exampleOf(bodySchema);
  const values = { ...example, id, projectId: id, ...INPUTS[operationId]?.(id) };
  const url = path.replace(/\{(\w+)\}/g, (_, name) => values[name]);
  if (!uploadSchema) {
    const data =
      example && Object.fromEntries(Object.keys(example).map((key) => [key, values[key]]));
    return { method, url, data };
  }
  const data = new FormData();
  data.set('name', 'New');
  data.set('image', new File([drawPng([0, 0, 0], 2)], 'new.png'));
  return { method, url, data };
}

function snapshot() {
  const names = [
    ...AREAS.flatMap(({ collections = {} }) => Object.keys(collections)),
    'keyedWrites',
  ];
  const saved = names.map((name) => [name, store().all(name)]);
  return () => saved.forEach(([name, records]) => store().replaceAll(name, records));
}

const effectsOf = (operationId, since) =>
  store()
    .all('logs')
    .slice(since)
    .filter(({ type, success }) => type === operationId && success);

/** Tries ids, alternately from each end of the seed, until the write changes the record. */
async function findCall(operation) {
  const restore = snapshot();
  const logged = store().all('logs').length;
  const headers = { Authorization: `Bearer ${store().all('sessions')[0].accessToken}` };
  for (let step = 0; step < 3000; step += 1) {
    const call = callFor(operation, step % 2 ? 1501 - (step + 1) / 2 : 1 + step / 2);
    const body = call.data instanceof FormData ? call.data : JSON.stringify(call.data);
    const request = new Request(server.url + operation.base + call.url, { ...call, headers, body });
    await server.sandbox.fetch(request);
    const [effect] = effectsOf(operation.id, logged);
    const { before, after } = effect?.eventData.changes[0] ?? {};
    restore();
    if (effect && UNREADABLE.includes(operation.id)) return call;
    if (Object.keys({ ...before, ...after }).length > 0) return call;
  }
  throw new Error(`No record takes ${operation.id}. Add it to INPUTS.`);
}

const isWrite = ({ method, url }) => method !== 'GET' && !url.includes('/auth/');
const onWrites = (fault) => (request, next) =>
  isWrite(request) ? fault(request, next) : next(request);

const dropRequest = onWrites(() => Response.error());
const dropAnswer = onWrites((request, next) => next(request).then(() => Response.error()));
const timeOut = onWrites((request, next) =>
  next(request).then(() => new Response('<h1>Gateway Timeout</h1>', { status: 504 })),
);
const dropAllAnswers = (request, next) => next(request).then(() => Response.error());

async function start() {
  allowErrors(/No answer|status of (404|504)/);
  await renderRoute('/error/404');
  const { callApi } = await import('../transport');

  return async function attempt(call, fault) {
    const mend = fault && intercept(/./, fault);
    const outcome = callApi(call).then(
      () => 'saved',
      ({ kind, reason }) => reason?.code ?? kind,
    );
    await settle();
    mend?.();
    return outcome;
  };
}

test.each(WRITES)('$id is reported as it is, and has one effect', async (operation) => {
  const attempt = await start();
  PREPARATIONS[operation.id]?.();
  const call = await findCall(operation);
  const restore = snapshot();
  const logged = store().all('logs').length;
  const isReadable = !UNREADABLE.includes(operation.id);

  async function play(...faults) {
    const outcomes = [];
    for (const fault of faults) outcomes.push(await attempt(call, fault));
    const effects = effectsOf(operation.id, logged).length;
    restore();
    return [...outcomes, effects];
  }

  expect(await play(dropRequest, undefined)).toEqual([
    isReadable ? 'not_applied_yet' : 'unconfirmed',
    'saved',
    1,
  ]);
  for (const fault of [dropAnswer, timeOut])
    expect(await play(fault)).toEqual([isReadable ? 'saved' : 'unconfirmed', 1]);
  if (operation.takesKey)
    expect(await play(dropAllAnswers, undefined)).toEqual(['unconfirmed', 'saved', 1]);

  const keys = server.callsTo(operation.id).map(({ headers }) => headers.has('Idempotency-Key'));
  expect(keys.at(-1)).toBe(operation.origin === 'assumed');
});

test('a server with only the documented fields is never misreported', async () => {
  const attempt = await start();
  for (const operation of WRITES.filter(({ origin }) => origin === 'documented')) {
    const restore = snapshot();
    PREPARATIONS[operation.id]?.();
    const call = await findCall(operation);
    await server.sandbox.switchScenario('documented');
    const outcomes = [await attempt(call, dropRequest), await attempt(call, dropAnswer)];
    expect
      .soft(outcomes, operation.id)
      .toEqual([
        expect.toBeOneOf(['not_applied_yet', 'unconfirmed']),
        expect.toBeOneOf(['saved', 'unconfirmed']),
      ]);
    await server.sandbox.switchScenario('default');
    restore();
  }
});
