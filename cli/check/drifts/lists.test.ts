import { expect, test } from 'vitest';

import { inBody } from '../../testing';
import { serveDrifts } from './testing';

const { server, testDrifts } = await serveDrifts();

const inQuery = (change) => (request, pass) => {
  const url = new URL(request.url);
  change(url.searchParams);
  return pass(new Request(url, request));
};

const ignoring = (name) => inQuery((query) => query.delete(name));

testDrifts([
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
    'an ignored search',
    'listCustomers',
    ignoring('search'),
    ['search $.pagination.totalCount: expected no rows for "zqxjzqxj", received 400'],
  ],
]);

test('texts sorted by their bytes, as some databases do, are in order', async () => {
  server.drifts.set('listStaff', async (request, pass) => {
    const sign = { asc: 1, desc: -1 }[new URL(request.url).searchParams.get('order')] ?? 0;
    const byBytes = (a, b) => sign * (a.surname < b.surname ? -1 : 1);
    return inBody(({ data }) => data.sort(byBytes))(request, pass);
  });
  const { operations } = await server.check(['listStaff']);
  expect(operations[0].checks).toContainEqual({ name: 'sort=name', status: 'passed' });
});
