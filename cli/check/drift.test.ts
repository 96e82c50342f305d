import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';

import { describeViolation } from '../../mocks/violations';
import { inBody, startDriftingServer } from '../testing';

let server;
beforeAll(async () => void (server = await startDriftingServer()));
afterEach(() => server.drifts.clear());
afterAll(() => server.close());

const inRows = (change) => inBody(({ data }) => data.forEach(change));

const rename = (from, to) => (record) => {
  record[to] = record[from];
  delete record[from];
};

const inQuery = (change) => (request, pass) => {
  const url = new URL(request.url);
  change(url.searchParams);
  return pass(new Request(url, request));
};

const ignoring = (name) => inQuery((query) => query.delete(name));

const insteadOf = (status, answer) => async (request, pass) => {
  const response = await pass(request);
  return response.status === status ? answer(response) : response;
};

const html = (status) => () =>
  new Response('<h1>Oops</h1>', { status, headers: { 'Content-Type': 'text/html' } });

const problem = (status) => () =>
  Response.json(
    { title: 'No', status },
    { status, headers: { 'Content-Type': 'application/problem+json' } },
  );

const admitting = (isAdmitted) => async (request, pass) => {
  if (!isAdmitted(request.headers.get('Authorization'))) return pass(request);
  const { accessToken } = server.sandbox.store.all('sessions').at(-1);
  const headers = new Headers(request.headers);
  headers.set('Authorization', `Bearer ${accessToken}`);
  const body = (await request.text()) || undefined;
  return pass(new Request(request.url, { method: request.method, headers, body }));
};

const ORIGIN = 'https://admin.example';

const withCors =
  (changes = {}, isCovered = () => true) =>
  async (request, pass) => {
    const isPreflight = request.method === 'OPTIONS';
    const response = isPreflight ? new Response(null, { status: 204 }) : await pass(request);
    const allowed = {
      Origin: ORIGIN,
      Methods: 'GET, PATCH',
      Headers: 'Authorization, Content-Type',
      ...changes,
    };
    for (const [name, value] of Object.entries(isCovered(response) ? allowed : {}))
      response.headers.set(`Access-Control-Allow-${name}`, value);
    return response;
  };

const findingsOf = ({ operations }) =>
  operations.flatMap(({ checks }) =>
    checks.flatMap(({ name, findings = [] }) =>
      findings.map((finding) => `${name} ${describeViolation(finding)}`),
    ),
  );

const renaming = (id) => ({
  fixtures: {
    lookups: {},
    writes: { updateCustomerProfile: { parameters: { id }, body: { firstname: 'Zdislava' } } },
  },
});
const CORS = { origin: ORIGIN, on: '*' };

/** The drift, its operation, how to plant it, and how its findings start. There may be no others. */
const DRIFTS = [
  [
    'a renamed field',
    'getOrder',
    inBody(rename('lines', 'items')),
    ['answer $.lines: expected a value, received no such field'],
  ],
  [
    'a respelled optional field',
    'getOrder',
    inBody(rename('dueAt', 'due_at')),
    ['answer $.dueAt: expected the name "dueAt", received "due_at"'],
  ],
  [
    'a retyped field',
    'getOrder',
    inBody((order) => (order.priceWithoutVat = '1490')),
    ['answer $.priceWithoutVat: expected number, received "1490"'],
  ],
  [
    'a null field',
    'listCustomers',
    inRows((row) => (row.phone = null)),
    ['answer $.data[0].phone: expected string, received null'],
  ],
  [
    'a missing nested field',
    'getOrder',
    inBody((order) => delete order.lines[0].productCode),
    ['answer $.lines[0].productCode: expected a value'],
  ],
  [
    'a new enum value',
    'getOrder',
    inBody((order) => (order.paymentMethod = 'cash')),
    ['answer $.paymentMethod: expected one of transfer, card, received "cash"'],
  ],
  [
    'another date format',
    'getOrder',
    inBody((order) => (order.createdAt = '20.07.2026 12:00')),
    ['answer $.createdAt: expected the format date-time, received "20.07.2026 12:00"'],
  ],
  [
    'a wrapped list',
    'listTeamRoles',
    insteadOf(200, async (response) => Response.json({ data: await response.json() })),
    ['answer $: expected array'],
  ],
  [
    'a page without pagination',
    'listCustomers',
    inBody((page) => delete page.pagination),
    ['answer $.pagination: expected a value'],
  ],
  [
    'a cut body',
    'getOrder',
    insteadOf(200, (response) => new Response('{"id":', response)),
    ['answer $: expected JSON'],
  ],
  [
    'an HTML page for an answer',
    'listTeamRoles',
    html(200),
    ['answer Content-Type: expected application/json, received text/html'],
  ],
  [
    'an HTML error page',
    'getOrder',
    insteadOf(404, html(404)),
    ['unknown id Content-Type: expected application/problem+json, received text/html'],
  ],
  [
    'a server error',
    'listTeamRoles',
    html(500),
    ['answer status: expected 200, received 500 with "<h1>Oops</h1>"'],
  ],
  [
    'a redirect',
    'listTeamRoles',
    () => new Response(null, { status: 302, headers: { Location: '/login' } }),
    ['answer status: expected 200, received 302 to /login'],
  ],
  [
    'a missing documented operation',
    'listTeamRoles',
    problem(404),
    ['answer status: expected 200, received 404'],
  ],
  ['an ignored limit', 'listProjectOrders', ignoring('limit'), ['limit $.data: expected 1 row']],
  [
    'an ignored offset',
    'listCustomers',
    ignoring('offset'),
    [
      'offset $.data[0]: expected the second row of the list, which is the row with id 399, received the row with id 400',
    ],
  ],
  [
    'an offset that counts pages',
    'listCustomers',
    inQuery((query) => query.get('offset') === '1' && query.set('offset', query.get('limit'))),
    ['offset $.data[0]: expected the second row'],
  ],
  [
    'a total that is too high',
    'listCustomers',
    inBody(({ pagination }) => (pagination.totalCount += 1)),
    [
      'totalCount $.pagination.totalCount: expected at most 400',
      'search $.pagination.totalCount: expected at most 0',
    ],
  ],
  [
    'a total of one page',
    'listCustomers',
    inBody(({ data, pagination }) => (pagination.totalCount = data.length)),
    ['totalCount $.pagination.totalCount: expected at least 119'],
  ],
  [
    'an ignored sort',
    'listCustomers',
    inQuery((query) => query.get('sort') === 'email' && query.set('sort', 'createdAt')),
    ['sort=email $.data['],
  ],
  [
    'people sorted by neither name',
    'listStaff',
    inQuery((query) => query.has('sort') && query.set('sort', 'createdAt')),
    ['sort=name $.data['],
  ],
  [
    'an ignored direction',
    'listUnfinishedRegistrations',
    ignoring('order'),
    ['sort=email $', 'sort=createdAt $', 'sort=reminders $'],
  ],
  ['an ignored filter', 'listOrders', ignoring('filter[status]'), ['filter[status] $.data[']],
  [
    'an ignored date filter',
    'listCustomers',
    ignoring('filter[createdTo]'),
    ['filter[createdTo] $.data[0].createdAt: expected "'],
  ],
  [
    'an ignored filter that rows do not show',
    'listOrders',
    ignoring('filter[overdue]'),
    ['filter[overdue] $.pagination.totalCount: expected fewer than all 1500 rows'],
  ],
  [
    'a filter that finds nothing',
    'listOrders',
    inQuery((query) => query.has('filter[customerId]') && query.set('filter[customerId]', '9999')),
    ['filter[customerId] $.data: expected the rows whose customer.id is'],
  ],
  [
    'a search that never finds',
    'listCustomers',
    inQuery((query) => query.has('search') && query.set('search', 'zzzz')),
    ['search $.data: expected some row for'],
  ],
  [
    'a total that ignores the search',
    'listCustomers',
    async (request, pass) =>
      request.url.includes('search=')
        ? inBody(({ pagination }) => (pagination.totalCount = 400))(request, pass)
        : pass(request),
    ['search $.pagination.totalCount: expected at most 0'],
  ],
  [
    'a body that is not what its encoding says',
    'listTeamRoles',
    () => new Response('[]', { headers: { 'Content-Encoding': 'gzip' } }),
    ['answer status: expected an answer within'],
  ],
  [
    'an ignored search',
    'listCustomers',
    ignoring('search'),
    ['search $.pagination.totalCount: expected no rows for "zqxjzqxj", received 400'],
  ],
  [
    'no check for a token',
    'getOrder',
    admitting((header) => !header),
    ['no token status: expected 401, received 200'],
  ],
  [
    'any token admitted',
    'getOrder',
    admitting(Boolean),
    ['made-up token status: expected 401, received 200'],
  ],
  [
    '403 for no token',
    'listTeamRoles',
    insteadOf(401, problem(403)),
    ['no token status: expected 401, received 403', 'made-up token status'],
  ],
  [
    'no check of the capability',
    'listTeamRoles',
    insteadOf(403, () => Response.json([{ id: 1, name: 'owner' }])),
    ['capability status: expected 403'],
    { credentials: { email: 'auditor@example.test', password: 'sandbox' } },
  ],
  [
    'null for an unknown id',
    'getOrder',
    insteadOf(404, () => Response.json(null)),
    ['unknown id status: expected 404, received 200'],
  ],
  [
    'a 404 without its code',
    'getCustomerTotals',
    insteadOf(404, problem(404)),
    ['unknown id $.code: expected "not_found"'],
  ],
  [
    'a renamed token',
    'signIn',
    inBody(rename('accessToken', 'token')),
    ['answer $.accessToken: expected a value'],
  ],
  [
    'an expiry in milliseconds',
    'signIn',
    inBody((tokens) => (tokens.expiresAt *= 1000)),
    ['answer $.expiresAt: expected epoch seconds'],
  ],
  [
    'a refused refresh',
    'refreshTokens',
    problem(401),
    ['answer status: expected 200, received 401'],
  ],
  [
    'a refresh with a dead token',
    'refreshTokens',
    inBody((tokens) => (tokens.accessToken = 'dead')),
    ['new token status: expected 200'],
  ],
  [
    'no CORS',
    'listTeamRoles',
    (request, pass) => pass(request),
    ['CORS status: expected 200 or 204, received 404'],
    CORS,
  ],
  [
    'CORS for another origin',
    'listTeamRoles',
    withCors({ Origin: 'https://other.example' }),
    ['CORS Access-Control-Allow-Origin: expected https://admin.example or *'],
    CORS,
  ],
  [
    'CORS without the token’s header',
    'listTeamRoles',
    withCors({ Headers: '*' }),
    ['CORS Access-Control-Allow-Headers: expected authorization'],
    CORS,
  ],
  [
    'CORS without a method',
    'cancelOrder',
    withCors({ Methods: 'GET' }),
    ['CORS Access-Control-Allow-Methods: expected PATCH'],
    CORS,
  ],
  [
    'CORS that leaves out errors',
    'listTeamRoles',
    withCors({}, ({ ok }) => ok),
    ['CORS Access-Control-Allow-Origin'],
    CORS,
  ],
  [
    'a write that saves nothing',
    'updateCustomerProfile',
    (request, pass) =>
      request.headers.has('Authorization') ? new Response(null, { status: 204 }) : pass(request),
    ['effect $.firstname: expected "Zdislava"', 'effect $.', 'effect $.', 'effect $.'],
    renaming(7),
  ],
  [
    'a delete that keeps the record',
    'deleteProduct',
    insteadOf(409, () => new Response(null, { status: 204 })),
    ['effect status: expected 404 for the deleted record, received 200'],
    { fixtures: { lookups: {}, writes: { deleteProduct: { parameters: { id: 2 }, body: {} } } } },
  ],
  [
    'a write open to anyone',
    'updateCustomerProfile',
    admitting((header) => !header),
    ['no token status: expected 401, received 204'],
    renaming(8),
  ],
  [
    'a write that wants another body',
    'updateCustomerProfile',
    problem(422),
    ['answer status: expected 204, received 422'],
    renaming(9),
  ],
];

test.each(DRIFTS)('%s is caught and named', async (_name, id, drift, starts, options = {}) => {
  server.drifts.set(options.on ?? id, drift);
  const report = await server.check([id], options);
  const findings = findingsOf(report);
  expect(findings.map((line, index) => line.slice(0, starts[index]?.length))).toEqual(starts);
  expect(report).toMatchObject({ compatible: false, operations: [{ id, status: 'failed' }] });
});

test('a server that admits the console’s origin passes', async () => {
  server.drifts.set('*', withCors());
  const { operations } = await server.check(['signIn', 'getOrder', 'cancelOrder'], {
    origin: ORIGIN,
  });
  expect(operations.map(({ checks }) => checks.at(-1))).toEqual(
    Array(3).fill({ name: 'CORS', status: 'passed' }),
  );
});

test('texts sorted by their bytes, as some databases do, are in order', async () => {
  server.drifts.set('listStaff', async (request, pass) => {
    const sign = { asc: 1, desc: -1 }[new URL(request.url).searchParams.get('order')] ?? 0;
    const byBytes = (a, b) => sign * (a.surname < b.surname ? -1 : 1);
    return inBody(({ data }) => data.sort(byBytes))(request, pass);
  });
  const { operations } = await server.check(['listStaff']);
  expect(operations[0].checks).toContainEqual({ name: 'sort=name', status: 'passed' });
});
