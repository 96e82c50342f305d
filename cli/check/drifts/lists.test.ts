import { expect, test } from 'vitest';

import { ignoring, inBody, inQuery } from '../../testing';
import { problem, serveDrifts } from './testing';

const { server, testDrifts } = await serveDrifts();

testDrifts([
  [
    'an ignored limit',
    'listProjectOrders',
    ignoring('limit'),
    ['degrades: limit $.data: expected 1 row'],
  ],
  [
    'an ignored offset',
    'listCustomers',
    ignoring('offset'),
    [
      'degrades: offset $.data[0]: expected the second row of the list, which is the row with id 399, received the row with id 400',
    ],
  ],
  [
    'an offset that counts pages',
    'listCustomers',
    inQuery((query) => query.get('offset') === '1' && query.set('offset', query.get('limit'))),
    ['degrades: offset $.data[0]: expected the second row'],
  ],
  [
    'a total that is too high',
    'listCustomers',
    inBody(({ pagination }) => (pagination.totalCount += 1)),
    [
      'degrades: totalCount $.pagination.totalCount: expected a total that fits 0 rows at offset 400, received 401',
    ],
  ],
  [
    'a total of one page',
    'listCustomers',
    inBody(({ data, pagination }) => (pagination.totalCount = data.length)),
    [
      'degrades: totalCount $.pagination.totalCount: expected a total that fits 2 rows at offset 19, received 2',
    ],
  ],
  [
    'an ignored sort',
    'listCustomers',
    inQuery((query) => query.get('sort') === 'email' && query.set('sort', 'createdAt')),
    ['assumed, note: sort=email $.data: expected rows in that order'],
  ],
  [
    'an ignored direction',
    'listUnfinishedRegistrations',
    ignoring('order'),
    ['assumed, note: sort=email', 'assumed, note: sort=createdAt', 'assumed, note: sort=reminders'],
  ],
  [
    'an ignored filter',
    'listOrders',
    ignoring('filter[status]'),
    ['assumed, note: filter[status]'],
  ],
  [
    'an ignored date filter',
    'listCustomers',
    ignoring('filter[createdTo]'),
    ['assumed, note: filter[createdTo]'],
  ],
  [
    'an ignored filter that no single field shows',
    'listOrders',
    ignoring('filter[overdue]'),
    ['assumed, note: filter[overdue]'],
  ],
  [
    'an ignored filter that the console cannot make up for',
    'listProjects',
    ignoring('filter[customerId]'),
    ['assumed, degrades: filter[customerId]'],
  ],
  [
    'a refused filter',
    'listProjects',
    (request, pass) => (request.url.includes('[customerId]') ? problem(400)() : pass(request)),
    ['assumed, degrades: filter[customerId] $.data: expected the matching rows, received 400'],
  ],
  [
    'a filter that breaks the server',
    'listOrders',
    (request, pass) => (request.url.includes('[seen]') ? problem(500)() : pass(request)),
    ['degrades: filter[seen] status: expected 200, received 500'],
  ],
  [
    'a filter that finds nothing',
    'listOrders',
    inQuery((query) => query.has('filter[customerId]') && query.set('filter[customerId]', '9999')),
    ['assumed, note: filter[customerId] $.data: expected the matching rows, received no rows'],
  ],
  [
    'a search that never finds',
    'listCustomers',
    inQuery((query) => query.has('search') && query.set('search', 'zzzz')),
    ['assumed, note: search $.data: expected the matching rows, received no rows'],
  ],
  [
    'a total that ignores the search',
    'listCustomers',
    async (request, pass) =>
      request.url.includes('search=')
        ? inBody(({ pagination }) => (pagination.totalCount = 400))(request, pass)
        : pass(request),
    ['degrades: totalCount $.pagination.totalCount: expected a total that fits 0 rows'],
  ],
  ['an ignored search', 'listCustomers', ignoring('search'), ['assumed, note: search']],
  [
    'an ignored search that the specification names',
    'listValidationRequests',
    ignoring('search'),
    ['degrades: search'],
  ],
  [
    'an ignored offset on a list that is longer than a page',
    'listOrders',
    ignoring('offset'),
    ['blocks: offset $.data[0]'],
  ],
]);

test('a limit that is capped or refused is no finding', async () => {
  const isHigh = (query) => Number(query.get('limit')) > 25;
  server.drifts.set(
    'listCustomers',
    inQuery((query) => isHigh(query) && query.set('limit', '25')),
  );
  server.drifts.set('listStaff', (request, pass) =>
    isHigh(new URL(request.url).searchParams) ? problem(400)() : pass(request),
  );
  const report = await server.check(['listCustomers', 'listStaff'], { strict: true });
  expect([report.compatible, report.lacks]).toEqual([true, []]);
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
