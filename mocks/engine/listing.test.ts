import { afterAll, beforeAll, describe, expect, test } from 'vitest';

import { LISTINGS } from '@/api/generated/listing-table';
import { readCriteria } from '@/api/lists/criteria';
import { valuesAt } from '@/api/lists/fields';
import { selectRows } from '@/api/lists/matching';

import { operations } from '../../contract/operations';
import { requestFor } from '../test-requests';
import { startTestServer, TEST_NOW } from '../testing';

/** Sorts that the sandbox does by its own rule, so the console's order differs. */
const OWN_RULES = ['listLogs sort severity'];

/** The requests of all projects are too many to read whole. */
const SCOPES = { listValidationRequests: { filter: { projectId: 7 } } };

const middleOf = (values) => values[Math.floor(values.length / 2)];

/** Queries for every search field, sort and filter, with values that the rows have. */
function* queriesFor({ search, sort, filter }, rows) {
  const valueOf = (field) => middleOf(rows.flatMap((row) => valuesAt(row, field)).filter(Boolean));
  for (const field of search) {
    const value = valueOf(field);
    const text = typeof value === 'object' ? Object.values(value)[0] : value;
    if (text) yield [`search ${field}`, { search: `${field === 'id' ? '#' : ''}${text}` }];
  }
  for (const key of Object.keys(sort).filter((name) => sort[name].length > 0))
    for (const order of ['asc', 'desc']) yield [`sort ${key}`, { sort: key, order }];
  for (const [key, { field, choices, isParameter }] of Object.entries(filter)) {
    if (!field) continue;
    for (const value of choices ?? [valueOf(field)].filter(Boolean))
      yield [`filter ${key}`, isParameter ? { [key]: value } : { filter: { [key]: value } }];
  }
}

describe.each(['default', 'generated'])('under %s', (scenario) => {
  let server, admin;
  beforeAll(async () => {
    server = await startTestServer({ scenario });
    admin = await server.signIn();
  });
  afterAll(async () => {
    await server.close();
    expect(server.sandbox.violations).toEqual([]);
  });

  async function read(operation, { filter, ...query }) {
    const url = new URL(requestFor(operation).url, server.url);
    const scope = scenario === 'default' ? SCOPES[operation.id]?.filter : {};
    for (const [key, value] of Object.entries(query)) url.searchParams.set(key, value);
    for (const [key, value] of Object.entries({ ...scope, ...filter }))
      url.searchParams.set(`filter[${key}]`, value);
    const { status, body } = await admin.send('GET', url.pathname + url.search);
    expect(status, url.search).toBe(200);
    return body;
  }

  async function readAll(operation) {
    const rows = [];
    for (;;) {
      const { data, pagination } = await read(operation, { limit: 1000, offset: rows.length });
      rows.push(...data);
      if (data.length === 0 || rows.length >= pagination.totalCount) return rows;
    }
  }

  test.each(operations.filter(({ isPaged }) => isPaged))(
    '$id pages, and selects what the console would from its rows',
    { timeout: 120_000 },
    async (operation) => {
      const rows = await readAll(operation);
      expect(await read(operation, { limit: 3, offset: 2 })).toMatchObject({
        data: rows.slice(2, 5),
        pagination: { limit: 3, offset: 2, totalCount: rows.length },
      });

      const listing = LISTINGS[operation.id];
      for (const [name, query] of queriesFor(listing, rows)) {
        if (scenario === 'default' && OWN_RULES.includes(`${operation.id} ${name}`)) continue;
        const expected = selectRows(rows, readCriteria(listing, query), TEST_NOW);
        const { data, pagination } = await read(operation, { ...query, limit: 20 });
        expect([pagination.totalCount, data], name).toEqual([
          expected.length,
          expected.slice(0, 20),
        ]);
      }
    },
  );
});
