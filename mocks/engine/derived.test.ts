import fc from 'fast-check';
import { expect, test, vi } from 'vitest';

import { indexBy, mapOnce } from './derived';

/** Three versions of each record, so that two collections share some and differ in others. */
const VERSIONS = Array.from({ length: 150 }, (_, id) =>
  [0, 1, 2].map((version) => ({ id: id + 1, key: (id + version) % 4 })),
);
const collections = fc
  .array(fc.nat(3), { maxLength: VERSIONS.length, size: 'max' })
  .map((picks) => picks.flatMap((pick, id) => VERSIONS[id][pick] ?? []));

test('an index and a mapping follow any series of changes', () => {
  const byKey = indexBy(({ key }) => key);
  const keysOf = mapOnce();
  fc.assert(
    fc.property(collections, (rows) => {
      expect(keysOf(rows, ({ key }) => key)).toEqual(rows.map(({ key }) => key));
      for (const key of [0, 1, 2, 3])
        expect(byKey(rows, key)).toEqual(rows.filter((row) => row.key === key));
    }),
  );
});

test('a mapping computes only the rows that changed', () => {
  const compute = vi.fn(({ id }) => id);
  const idsOf = mapOnce();
  const [first, second, third, fourth] = [1, 2, 3, 4].map((id) => ({ id }));
  idsOf([first, second, third, fourth], compute);
  compute.mockClear();
  expect(idsOf([second, { id: 3 }, fourth, { id: 5 }], compute)).toEqual([2, 3, 4, 5]);
  expect(compute.mock.calls).toEqual([[{ id: 3 }], [{ id: 5 }]]);
});
