import { inBody } from '../../testing';
import { insteadOf, problem, rename, serveDrifts } from './testing';

const { testDrifts } = await serveDrifts();

const inRows = (change) => inBody(({ data }) => data.forEach(change));

const html = (status) => () =>
  new Response('<h1>Oops</h1>', { status, headers: { 'Content-Type': 'text/html' } });

testDrifts([
  [
    'a renamed field',
    'getOrder',
    inBody(rename('lines', 'items')),
    ['degrades: answer $.lines: expected a value, received no such field'],
  ],
  [
    'a respelled optional field',
    'getOrder',
    inBody(rename('dueAt', 'due_at')),
    ['note: answer $.dueAt: expected the name "dueAt", received "due_at"'],
  ],
  [
    'a respelled field that the specification names',
    'getOrder',
    inBody(rename('invoiceLink', 'invoice_link')),
    ['degrades: answer $.invoiceLink: expected the name "invoiceLink"'],
  ],
  [
    'a retyped field',
    'getOrder',
    inBody((order) => (order.priceWithoutVat = '1490')),
    ['note: answer $.priceWithoutVat: expected number, received "1490"'],
  ],
  [
    'a null field',
    'listCustomers',
    inRows((row) => (row.phone = null)),
    ['note: answer $.data[0].phone: expected string, received null'],
  ],
  [
    'a missing nested field',
    'getOrder',
    inBody((order) => delete order.lines[0].productCode),
    ['degrades: answer $.lines[0].productCode: expected a value'],
  ],
  [
    'a new enum value',
    'getOrder',
    inBody((order) => (order.paymentMethod = 'cash')),
    ['note: answer $.paymentMethod: expected one of transfer, card, received "cash"'],
  ],
  [
    'another date format',
    'getOrder',
    inBody((order) => (order.createdAt = '20.07.2026 12:00')),
    ['degrades: answer $.createdAt: expected the format date-time, received "20.07.2026 12:00"'],
  ],
  [
    'a wrapped list',
    'listTeamRoles',
    insteadOf(200, async (response) => Response.json({ data: await response.json() })),
    ['note: answer $: expected array'],
  ],
  [
    'a page without pagination',
    'listCustomers',
    inBody((page) => delete page.pagination),
    ['note: totalCount $.pagination: expected a page with a totalCount'],
  ],
  [
    'a cut body',
    'getOrder',
    insteadOf(200, (response) => new Response('{"id":', response)),
    ['blocks: answer $: expected an object with id, lines'],
  ],
  [
    'an HTML page for an answer',
    'listTeamRoles',
    html(200),
    ['degrades: answer $: expected a list'],
  ],
  [
    'an HTML error page',
    'getOrder',
    insteadOf(404, html(404)),
    ['note: unknown id error body: expected problem details'],
  ],
  [
    'a server error',
    'listTeamRoles',
    html(500),
    ['degrades: answer status: expected 200, received 500 with "<h1>Oops</h1>"'],
  ],
  [
    'a redirect',
    'listTeamRoles',
    () => new Response(null, { status: 302, headers: { Location: '/login' } }),
    ['degrades: answer status: expected 200, received 302 to /login'],
  ],
  [
    'a missing documented operation',
    'listTeamRoles',
    problem(404),
    ['degrades: answer status: expected 200, received 404'],
  ],
  [
    'a body that is not what its encoding says',
    'listTeamRoles',
    () => new Response('[]', { headers: { 'Content-Encoding': 'gzip' } }),
    ['degrades: answer status: expected a whole answer, received none: it sent an unreadable'],
  ],
]);
