import fc from 'fast-check';
import { expect, test } from 'vitest';

import { readAll } from './read-all';

const rowsUpTo = (count) => Array.from({ length: count }, (_, id) => ({ id }));

async function readIds(readPage) {
  const ids = [];
  for await (const rows of readAll(readPage)) ids.push(...rows.map(({ id }) => id));
  return ids;
}

const pageOf = (rows, offset, limit) => ({
  data: rows.slice(offset, offset + limit),
  pagination: { totalCount: rows.length },
});

test('a row that stays is read exactly once, whatever comes and goes', async () => {
  const change = fc.record({ adds: fc.boolean(), at: fc.nat(), count: fc.nat(60) });
  await fc.assert(
    fc.asyncProperty(
      fc.nat(900),
      fc.integer({ min: 20, max: 300 }),
      fc.array(change, { maxLength: 5 }),
      async (size, cap, plan) => {
        const rows = rowsUpTo(size);
        const changes = [...plan];
        let nextId = size;
        let lastSeen = [];
        const ids = await readIds(async ({ offset, limit }) => {
          lastSeen = [...rows];
          const page = pageOf(rows, offset, Math.min(limit, cap));
          const { adds, at = 0, count = 0 } = changes.pop() ?? {};
          if (adds)
            rows.splice(
              at % (rows.length + 1),
              0,
              ...rowsUpTo(count).map(() => ({ id: nextId++ })),
            );
          else rows.splice(at % (rows.length + 1), count);
          return page;
        });
        const read = new Set(ids);
        expect(read.size).toBe(ids.length);
        expect(lastSeen.filter(({ id }) => id < size && !read.has(id))).toEqual([]);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test('as many rows arriving as leaving lose none of the others', async () => {
  const rows = rowsUpTo(2500);
  const ids = await readIds(async ({ offset, limit }) => {
    if (offset > 0 && rows[0].id === 0)
      rows.push(...rows.splice(0, 30).map(({ id }) => ({ id: id + 2500 })));
    return pageOf(rows, offset, limit);
  });
  expect(ids).toEqual(rowsUpTo(2530).map(({ id }) => id));
});

test.each([
  ['ignores the offset', (rows) => pageOf(rows, 0, 1000)],
  [
    'stops early',
    (rows, offset) =>
      offset > 0 ? { data: [], pagination: { totalCount: rows.length } } : pageOf(rows, 0, 1000),
  ],
])('a server that %s gives an error, not a short list', async (_, answer) => {
  const rows = rowsUpTo(2500);
  await expect(readIds(async ({ offset }) => answer(rows, offset))).rejects.toThrow('incomplete');
});
