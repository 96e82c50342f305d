import { XMLParser } from 'fast-xml-parser';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';

import { waitAfter } from '@/lib/retry-after';

import { inBody, startDriftingServer } from '../testing';
import { NO_FIXTURES } from './fixtures';
import { toJunit } from './junit-format';
import { toText } from './text/text-format';

let server;
beforeAll(async () => void (server = await startDriftingServer()));
afterEach(() => {
  server.drifts.clear();
  server.requests.length = 0;
  vi.useRealTimers();
});
afterAll(() => server.close());

const statusesOf = ({ operations }) =>
  Object.fromEntries(operations.map(({ id, status }) => [id, status]));
const reasonsOf = ({ operations }) =>
  operations.flatMap(({ checks }) => checks.flatMap(({ reason }) => reason ?? []));

const writesSent = () =>
  server.requests
    .map(({ method, url }) => `${method} ${new URL(url).pathname}`)
    .filter((call) => !/^GET|\/auth\//.test(call));

const named = (writes) => ({ fixtures: { lookups: {}, writes } });
const tooMany = (seconds) =>
  new Response(null, { status: 429, headers: { 'Retry-After': seconds } });

test('a read takes its id from a list’s links, however far away', async () => {
  const report = await server.check(['getInvoiceProfile', 'getProjectWallet']);
  expect(statusesOf(report)).toEqual({ getInvoiceProfile: 'passed', getProjectWallet: 'passed' });

  const [, id] = server.requests.map(({ url }) => /api-project\/(\d+)/.exec(url)).find(Boolean);
  expect(server.sandbox.store.get('projects', Number(id)).type).toBe('api');
});

test('what cannot be checked is skipped with its reason', async () => {
  server.drifts.set('listOrders', () =>
    Response.json({ data: [], pagination: { offset: 0, limit: 10, totalCount: 0 } }),
  );
  server.drifts.set('getSalesTiles', () => new Response(null, { status: 404 }));
  const report = await server.check(['listOrders', 'getOrder', 'listLogs', 'getSalesTiles'], {
    credentials: { email: 'billing@example.test', password: 'sandbox' },
  });
  expect(statusesOf(report)).toMatchObject({
    getOrder: 'skipped',
    listLogs: 'skipped',
    getSalesTiles: 'skipped',
  });
  expect(new Set(reasonsOf(report))).toEqual(
    new Set([
      'The account lacks administration.view_logs.',
      'It needs a record, and listOrders gave none.',
      'The list is empty.',
      `It is not at ${server.url}/statistics. Give its address with --statistics.`,
    ]),
  );
});

test('a run that skipped everything is not compatible', async () => {
  const report = await server.check(['cancelOrder']);
  expect(report.compatible).toBe(false);
  expect(toText(report)).toContain('Nothing could be checked.');
});

test('a fault that many operations share is told once, and names them all', async () => {
  const ids = ['getCustomer', 'getEmail', 'getOrder', 'listTeamRoles'];
  const text = toText(await server.check(ids, { origin: 'https://admin.example' }));
  expect(text.match(/curl /g)).toHaveLength(1);
  expect(text).toMatch(/getCustomer[^]*CORS[^]*also in +getOrder, getEmail, listTeamRoles/);
});

test('a missing assumed operation fails only a strict run', async () => {
  server.drifts.set('listEmails', () => new Response(null, { status: 404 }));
  server.drifts.set('getEmail', () => new Response(null, { status: 501 }));
  const ids = ['listEmails', 'getEmail'];
  const [lenient, strict] = [await server.check(ids), await server.check(ids, { strict: true })];

  expect(statusesOf(lenient)).toEqual({ listEmails: 'missing', getEmail: 'missing' });
  expect([lenient.compatible, strict.compatible]).toEqual([true, false]);
  expect(toText(lenient)).toMatch(/does not offer yet\s+assumed +getEmail, listEmails/);
  expect(toJunit(lenient)).toContain('failures="0" skipped="2"');
  expect(toJunit(strict)).toContain('failures="2" skipped="0"');
});

test('nothing is written unasked, and no example’s id is ever written to', async () => {
  const ids = ['cancelOrder', 'sendEmail', 'sendSms', 'setApiKeyLimit', 'updateTranslation'];
  expect(new Set(reasonsOf(await server.check(ids)))).toEqual(
    new Set(['It writes, which needs --write.']),
  );
  expect((await server.check(ids, { fixtures: NO_FIXTURES })).summary.skipped).toBe(5);

  const empty = { parameters: {}, body: {} };
  expect(
    reasonsOf(await server.check(ids, named({ cancelOrder: empty, sendEmail: empty }))),
  ).toEqual(
    expect.arrayContaining([
      'The fixtures must give its id.',
      'The fixtures must give its customerId.',
    ]),
  );
  expect(writesSent()).toEqual([]);
});

test('without fixtures, a run changes only what it creates, and then deletes that', async () => {
  const { store } = server.sandbox;
  const before = [store.all('products'), store.all('images')];
  const ids = ['deleteProduct', 'updateProduct', 'createProduct', 'deleteProductImage'];
  const report = await server.check([...ids, 'uploadProductImage'], { fixtures: NO_FIXTURES });

  expect(report.summary.passed).toBe(5);
  expect([store.all('products'), store.all('images')]).toEqual(before);
});

test('a create that fails leaves its update and its delete unsent', async () => {
  server.drifts.set('createProduct', () => new Response(null, { status: 500 }));
  const ids = ['createProduct', 'updateProduct', 'deleteProduct'];
  const report = await server.check(ids, { fixtures: NO_FIXTURES });

  expect(reasonsOf(report)).toEqual(Array(2).fill('createProduct made no record for it.'));
  expect(new Set(writesSent())).toEqual(new Set(['POST /api/products']));
});

test('a record’s state that refuses a write is no finding', async () => {
  const { id } = server.sandbox.store.all('orders').find(({ status }) => status === 'done');
  const report = await server.check(
    ['cancelOrder'],
    named({ cancelOrder: { parameters: { id }, body: {} } }),
  );
  expect(report.operations[0].status).toBe('skipped');
  expect(reasonsOf(report)[0]).toContain('is already paid');
});

test('no report holds the password or a token, even where the server echoes them', async () => {
  const echo = async (request) =>
    new Response(`<p>${request.headers.get('Authorization')} sandbox ${await request.text()}`, {
      status: 500,
    });
  for (const id of ['listTeamRoles', 'refreshTokens', 'setCustomerPassword'])
    server.drifts.set(id, echo);
  server.drifts.set(
    'signIn',
    inBody((tokens) => (tokens.expiresAt = tokens.accessToken)),
  );
  const report = await server.check(
    ['signIn', 'refreshTokens', 'listTeamRoles', 'setCustomerPassword'],
    named({ setCustomerPassword: { parameters: { id: 7 }, body: { password: 'Own-secret-7' } } }),
  );
  expect(report.summary.failed).toBe(4);

  const { accessToken, refreshToken } = server.sandbox.store.all('sessions').at(-1);
  const printed = [toText(report), toJunit(report), JSON.stringify(report)].join();
  for (const secret of ['sandbox', 'Own-secret-7', accessToken, refreshToken])
    expect(printed).not.toContain(secret);

  const { testsuites } = new XMLParser({ ignoreAttributes: false }).parse(toJunit(report), true);
  expect(testsuites['@_failures']).toBe('4');
});

test('a token that expires during the run is renewed', async () => {
  server.drifts.set('listTeamRoles', async (request, pass) => {
    server.drifts.clear();
    await server.sandbox.expireAccessTokens();
    return pass(request);
  });
  expect(statusesOf(await server.check(['listTeamRoles']))).toEqual({ listTeamRoles: 'passed' });
});

test('a 429 is waited out, and one that lasts ends the run', async () => {
  let refusals = 2;
  server.drifts.set('listTeamRoles', (request, pass) =>
    refusals-- > 0 ? tooMany('0.01') : pass(request),
  );
  const onWait = vi.fn();
  expect((await server.check(['listTeamRoles'], { onWait })).summary.passed).toBe(1);
  expect(onWait.mock.calls).toEqual([[10], [10]]);

  server.drifts.set('listTeamRoles', () => tooMany('0'));
  await expect(server.check(['listTeamRoles'])).rejects.toThrow('limits the rate of requests');
});

test('Retry-After is seconds or a date, and without it the wait doubles', () => {
  vi.setSystemTime('2026-07-20T10:00:00Z');
  const wait = (value, tries = 1) =>
    waitAfter(new Headers(value && { 'Retry-After': value }), tries);
  expect([wait('3'), wait('Mon, 20 Jul 2026 10:00:05 GMT'), wait(), wait('soon', 3)]).toEqual([
    3000, 5000, 1000, 4000,
  ]);
});

test('an answer that never comes is a finding', async () => {
  // Only the hanging request times out, and it does so at once.
  const clocks = [];
  const timeout = vi.spyOn(AbortSignal, 'timeout').mockImplementation(() => {
    clocks.push(new AbortController());
    return clocks.at(-1).signal;
  });
  server.drifts.set('listTeamRoles', () => new Promise(() => clocks.at(-1).abort()));
  const report = await server.check(['listTeamRoles'], { timeoutMs: 1234 });

  expect(timeout).toHaveBeenLastCalledWith(1234);
  timeout.mockRestore();
  expect(toText(report)).toMatch(/expected +an answer within 1234 ms\s+received +none/);
});

test('no more requests are under way than the concurrency allows', async () => {
  let open = 0;
  let most = 0;
  server.drifts.set('*', async (request, pass) => {
    most = Math.max(most, (open += 1));
    await new Promise((resolve) => setTimeout(resolve, 5));
    return pass(request).finally(() => (open -= 1));
  });
  await server.check(['listTeamRoles', 'getCustomer', 'getOrder', 'getEmail'], { concurrency: 1 });
  expect(most).toBe(1);
});

test.each([
  [
    { credentials: { email: 'admin@example.test', password: 'wrong' } },
    /Cannot sign in as admin.*401/,
  ],
  [{ credentials: { token: 'stale' } }, /Cannot check the token.*401/],
  [{ api: '/v2' }, /404[^]*Is --api the base of the API/],
])('a run that cannot start says why: %j', async (settings, message) => {
  const api = server.url + (settings.api ?? '/api');
  await expect(server.check(['listTeamRoles'], { ...settings, api })).rejects.toThrow(message);
});

test.each([
  Response.json({ jwt: 'live-secret' }, { status: 201 }),
  new Response('live-secret'),
  Response.json('live-secret'),
])('a token in an unexpected shape is not printed', async (answer) => {
  server.drifts.set('signIn', () => answer.clone());
  const report = await server.check(['signIn']);
  expect(report.summary.failed).toBe(1);
  expect(JSON.stringify(report)).not.toContain('live-secret');
});

test('a service that answers at its guessed address must have all its operations', async () => {
  server.drifts.set('getSalesTiles', () => new Response(null, { status: 404 }));
  expect(statusesOf(await server.check(['getSalesTiles', 'getTrafficTiles']))).toEqual({
    getSalesTiles: 'failed',
    getTrafficTiles: 'passed',
  });
});
