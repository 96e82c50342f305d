import fc from 'fast-check';
import { expect, test } from 'vitest';

import { Failure } from '@/lib/failure';

import { createAbilities } from '../abilities';
import { getOperation } from '../operations';
import { readAnswer } from '../reading/read-answer';
import { createLister } from './lister';

const STATUSES = ['done', 'waiting-payment', 'new', 'canceled', 'done'];

const ordersUpTo = (count) =>
  Array.from({ length: count }, (_, index) => ({
    id: count - index,
    status: STATUSES[index % 5],
    seen: index >= 12,
    priceWithoutVat: 100 + ((index * 7919) % 10_007),
    proformaNumber: `ZF${900_000 + count - index}`,
    customer: { id: 1 + (index % 7) },
    type: 'plan',
    paymentMethod: 'bank-transfer',
    currencyCode: 'CZK',
    currencySign: 'Kč',
    lines: [],
  }));

/** What a query means, written apart from the code under test. */
function select(rows, { filter = {}, search, sort, order }) {
  const found = rows.filter(
    (row) =>
      [undefined, row.status].includes(filter.status) &&
      [undefined, row.seen].includes(filter.seen) &&
      [undefined, row.customer.id].includes(filter.customerId) &&
      row.proformaNumber.includes(search ?? ''),
  );
  const sign = order === 'desc' ? -1 : 1;
  return sort ? found.sort((a, b) => sign * (a[sort] - b[sort])) : found;
}

const ENVELOPES = {
  paged: (data, totalCount) => ({ data, pagination: { totalCount } }),
  bare: (data) => data,
  'data only': (data) => ({ data }),
  'page length as total': (data) => ({ data, pagination: { totalCount: data.length } }),
  'total before filters': (data, _, all) => ({ data, pagination: { totalCount: all } }),
};

/** Each of `status`, `seen`, `customerId`, `search` and `sort` may be 'ignored' or 'refused'. */
function connect(rows, kind = {}, declared = []) {
  const { envelope = 'paged', cap = Infinity, overCap, hidesCustomer } = kind;
  const requests = [];
  async function call(query) {
    requests.push(query);
    if (kind.isDown?.(query)) throw new Failure('refused', 503);
    const { search, sort, order, limit = 10, offset = 0 } = query;
    const asked = Object.entries({ ...query.filter, search, sort }).filter(
      ([, value]) => value !== undefined,
    );
    if (asked.some(([key]) => kind[key] === 'refused') || (limit > cap && overCap === 'refused'))
      throw new Failure('refused', 400);

    const heeded = Object.fromEntries(asked.filter(([key]) => kind[key] !== 'ignored'));
    const found = select(rows, { ...heeded, filter: heeded, order });
    const page = overCap === 'all' ? found : found.slice(offset, offset + Math.min(limit, cap));
    const sent = page.map(({ customer, ...row }) => (hidesCustomer ? row : { ...row, customer }));
    const body = ENVELOPES[envelope](sent, found.length, rows.length);
    return readAnswer(getOperation('listOrders'), body);
  }

  const names = (value = []) => ({ get: () => value, set: (next) => (value = next) });
  const lacking = names();
  const lister = createLister(createAbilities(() => declared, lacking, names()));
  return { ...lister.open('listOrders', '/orders', call), requests, lacks: lacking.get };
}

const idsOf = (rows) => rows.map(({ id }) => id);
const refusalOf = (promise) => promise.catch((failure) => failure.reason.code);
const IGNORES_ALL = Object.fromEntries(
  ['status', 'seen', 'customerId', 'search', 'sort'].map((key) => [key, 'ignored']),
);

const habit = fc.constantFrom('honoured', 'ignored', 'refused');
const anyServer = fc.record({
  ...Object.fromEntries(Object.keys(IGNORES_ALL).map((key) => [key, habit])),
  envelope: fc.constantFrom(...Object.keys(ENVELOPES)),
  cap: fc.constantFrom(Infinity, 100, 25),
  overCap: fc.constantFrom('cut', 'refused', 'all'),
  hidesCustomer: fc.boolean(),
});
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const anyQuery = fc.record({
  filter: fc.record({
    status: maybe(fc.constantFrom(...STATUSES)),
    seen: maybe(fc.boolean()),
    customerId: maybe(fc.integer({ min: 1, max: 8 })),
  }),
  search: maybe(fc.constantFrom('ZF9000', 'ZF90001', 'ZF900003', 'ZF8')),
  sort: maybe(fc.constant('priceWithoutVat')),
  order: fc.constantFrom('asc', 'desc'),
  limit: fc.constantFrom(1, 10, 50, 100),
  offset: fc.constantFrom(0, 0, 10, 50),
});

const excusesOf = ({ hidesCustomer, overCap, envelope }) => [
  hidesCustomer && 'cannot_filter.no_field',
  // A server that ignores the offset and counts more rows than it sends looks like one that cuts lists.
  overCap === 'all' && envelope === 'total before filters' && 'incomplete',
];

test('on any server, a page has the right rows and total, or is refused for a reason', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(0, 1, 9, 10, 25, 26, 60, 130),
      anyServer,
      fc.array(anyQuery, { minLength: 1, maxLength: 4 }),
      async (count, kind, queries) => {
        const rows = ordersUpTo(count);
        const server = connect(rows, kind);
        for (const query of queries) {
          const right = select(rows, query);
          const page = await server.list(query).catch((failure) => failure);
          if (page instanceof Error) {
            expect(excusesOf(kind)).toContain(page.reason.code ?? page.kind);
            continue;
          }
          const { offset, limit } = query;
          expect(idsOf(page.data)).toEqual(idsOf(right.slice(offset, offset + limit)));
          // Past the end, the total only has to send the screen back to an earlier page.
          if (offset >= right.length)
            expect(page.pagination.totalCount).toBeLessThanOrEqual(offset);
          else expect(page.pagination.totalCount).toBe(right.length);
        }
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
});

test('a server that honours everything pays one extra request for each filter, once', async () => {
  const server = connect(ordersUpTo(230));
  for (const status of STATUSES)
    for (const seen of [true, false]) await server.list({ filter: { status, seen } });
  expect(server.requests).toHaveLength(10 + 2);
  expect(server.lacks()).toEqual([]);
});

test('one reading of the list serves every view, count and page', async () => {
  const server = connect(ordersUpTo(230), IGNORES_ALL, ['listOrders.filter']);
  const totalOf = async (filter) => (await server.list({ filter })).pagination.totalCount;
  expect(await totalOf({ seen: false })).toBe(12);
  const asked = server.requests.length;
  expect([await totalOf({ status: 'done' }), await totalOf({ customerId: 1 })]).toEqual([92, 33]);
  expect(server.requests).toHaveLength(asked);
});

test('a filter is found out even when the first page happens to fit it', async () => {
  const server = connect(ordersUpTo(230), IGNORES_ALL);
  const { pagination } = await server.list({ filter: { seen: false }, limit: 10 });
  expect(pagination.totalCount).toBe(12);
  expect(server.lacks()).toEqual(['listOrders.filter.seen']);
});

test.each(['paged', 'bare'])('a %s list is filtered up to 5,000 rows', async (envelope) => {
  const unseen = (count) =>
    connect(ordersUpTo(count), { ...IGNORES_ALL, envelope }).list({ filter: { seen: false } });
  expect((await unseen(5000)).pagination.totalCount).toBe(12);
  expect(await refusalOf(unseen(5001))).toBe('cannot_filter.too_long');
});

test('a long list without a total can be paged to its end', async () => {
  const server = connect(ordersUpTo(6005), { envelope: 'bare' });
  expect((await server.list({ offset: 0 })).pagination).toMatchObject({ isOpenEnded: true });
  const last = await server.list({ offset: 6000 });
  expect(idsOf(last.data)).toEqual([5, 4, 3, 2, 1]);
  expect(last.pagination).toMatchObject({ isOpenEnded: false, totalCount: 6005 });
});

test('a value that the server words otherwise gives a reason, not an empty list', async () => {
  const { list } = connect(ordersUpTo(30), {}, ['listOrders.filter']);
  expect(await refusalOf(list({ filter: { paymentMethod: 'transfer' } }))).toBe(
    'cannot_filter.other_values',
  );
});

test('an outage during a probe is an error, and proves nothing', async () => {
  const kind = { isDown: ({ filter }) => filter.seen };
  const server = connect(ordersUpTo(230), kind);
  await expect(server.list({ filter: { seen: false } })).rejects.toMatchObject({ status: 503 });
  expect(server.lacks()).toEqual([]);

  delete kind.isDown;
  expect((await server.list({ filter: { seen: false } })).pagination.totalCount).toBe(12);
  expect(server.lacks()).toEqual([]);
});
