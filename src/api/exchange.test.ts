import { describe, expect, test } from 'vitest';

import { adaptRequest, readAdapter } from './adapter';
import { readResponse, toRequest } from './exchange';
import { getOperation } from './operations';
import { provesLack } from './reading/read-refusal';

function requestFor(id, params) {
  const operation = getOperation(id);
  return toRequest(operation, { url: operation.path.replace(/\{\w+\}/g, '7'), params });
}

function read(id, body, { status = 200, adapter = {} } = {}) {
  const text = typeof body === 'string' ? body : JSON.stringify(body);
  return readResponse(getOperation(id), { status, text }, adapter, requestFor(id));
}

const failureOf = (promise) =>
  promise.then(
    (answer) => expect.unreachable(JSON.stringify(answer)),
    (failure) => failure,
  );

const product = { id: 1, name: 'Basic', productType: 'plan', projectType: 'api' };
const order = {
  id: 7,
  lines: [],
  currencyCode: 'CZK',
  currencySign: 'Kč',
  currencySignIsBefore: false,
  priceWithoutVat: 990,
  status: 'new',
  type: 'plan',
  paymentMethod: 'card',
  createdAt: '2026-07-01T10:00:00.000Z',
  seen: true,
};

describe('answers', () => {
  test.each([[[order]], [{ data: [order] }], [{ data: [order], pagination: null }]])(
    'a page is read from %j',
    async (body) => expect((await read('listOrders', body)).data).toEqual([order]),
  );

  test('a record is read from an envelope, and need not repeat its id', async () => {
    expect(await read('getProduct', { data: { ...product, id: undefined } })).toEqual({
      ...product,
      id: 7,
    });
  });

  test('codes, spelled numbers and flags, and times without a zone take the contract’s form', async () => {
    const sent = { lines: ['basic_api'], priceWithoutVat: '990.00', seen: 1, proformaNumber: 42 };
    const times = { createdAt: '2026-07-01 12:00:00', paidAt: 1_782_900_000 };
    expect(await read('getOrder', { ...order, ...sent, ...times })).toEqual({
      ...order,
      lines: [{ productCode: 'basic_api' }],
      proformaNumber: '42',
      paidAt: '2026-07-01T10:00:00.000Z',
    });
  });

  test.each([
    ['listOrders', '<!doctype html><p>Sign in'],
    ['listOrders', { orders: [order] }],
    ['listOrders', [{ message: 'Not allowed' }]],
    ['getOrder', { success: false }],
    ['getTrafficTiles', { today: { requests: 1, credits: 2 } }],
  ])('%s cannot read %j, which is not an empty answer', async (id, body) => {
    expect((await failureOf(read(id, body))).kind).toBe('unreadable');
  });

  test('a write succeeds whatever its body', async () => {
    expect(await read('setOrderSeen', 'OK')).toEqual({});
  });
});

describe('refusals', () => {
  test.each([
    [{ detail: 'No credit' }],
    [{ message: 'No credit' }],
    [{ message: ['No', 'credit'] }],
    [{ error: 'No credit' }],
    [{ error: { message: 'No credit' } }],
    [{ errors: { amount: ['No credit'] } }],
    ['No credit'],
  ])('the reason is read from %j', async (body) => {
    const failure = await failureOf(read('cancelOrder', body, { status: 409 }));
    expect([failure.kind, failure.reason.message]).toEqual(['refused', 'No credit']);
  });

  test('an error page’s markup is no reason', async () => {
    const failure = await failureOf(read('listOrders', '<h1>Oops</h1>', { status: 502 }));
    expect(failure.reason.message).toBeUndefined();
  });

  test.each([
    ['getOrder', 404, { message: 'Order not found' }, 'refused', false],
    ['getOrder', 404, { message: 'Cannot GET /api/orders/7' }, 'unsupported', false],
    ['cancelOrder', 404, '<h1>Not Found</h1>', 'unsupported', false],
    ['listInvoices', 404, '<h1>Not Found</h1>', 'unsupported', true],
    ['listInvoices', 501, '', 'unsupported', true],
    ['listInvoices', 503, '', 'refused', false],
    ['listInvoices', 403, '', 'refused', false],
    ['getEmail', 404, { code: 'not_found' }, 'refused', false],
  ])('%s answering %i %j is %s; remembered: %s', async (id, status, body, kind, isProof) => {
    const failure = await failureOf(read(id, body, { status }));
    expect([failure.kind, provesLack(getOperation(id), failure)]).toEqual([kind, isProof]);
  });
});

describe('an adapter', () => {
  const adapt = (steps, request = requestFor('listOrders')) =>
    adaptRequest(readAdapter({ default: { listOrders: steps } }), 'listOrders', request);

  test('changes a copy of the request', async () => {
    const request = requestFor('listOrders', { filter: { status: 'new' } });
    const change = (copy) => Object.assign(copy.query.filter, { status: 'open' }) && copy;
    expect((await adapt({ request: change }, request)).query.filter.status).toBe('open');
    expect(request.query.filter.status).toBe('new');
  });

  test('has its answer read like a server’s', async () => {
    const adapter = { listOrders: { answer: ({ orders }) => orders } };
    expect((await read('listOrders', { orders: [order] }, { adapter })).data).toEqual([order]);
  });

  test.each([
    [{}, 'default export'],
    [{ default: { listOrder: {} } }, 'no operation "listOrder"'],
    [{ default: { listOrders: { response: () => [] } } }, 'listOrders may have only'],
  ])('%j is refused at loading', (module, message) => {
    expect(() => readAdapter(module)).toThrow(message);
  });

  test.each([
    () => undefined,
    (request) => ({ ...request, path: '//other.example/orders' }),
    (request) => request.no.such,
  ])('a broken request step names its operation', async (request) => {
    expect((await failureOf(adapt({ request }))).reason.message).toMatch(/^listOrders\.request: /);
  });

  test.each([() => undefined, () => 'rows', (body) => body.no.such])(
    'a broken answer step names its operation',
    async (answer) => {
      const failure = await failureOf(
        read('listOrders', [], { adapter: { listOrders: { answer } } }),
      );
      expect(failure.reason.message).toMatch(/^listOrders\.answer: /);
    },
  );
});
