import fc from 'fast-check';
import { expect, test } from 'vitest';

import { sortedSlice } from './sorted-slice';

const ORDERS = [(n) => n, (n) => -n, (n) => (n * 7919) % 10_007, (n) => n % 3];

test('any slice is that of the sorted list', () => {
  fc.assert(
    fc.property(
      fc.nat(6000),
      fc.constantFrom(...ORDERS),
      fc.nat(6000),
      fc.oneof(fc.nat(100), fc.nat(6000)),
      (length, valueOf, start, limit) => {
        const items = Array.from({ length }, (_, index) => index);
        const compare = (a, b) => valueOf(a) - valueOf(b) || a - b;
        expect(sortedSlice(items, compare, start, start + limit)).toEqual(
          items.toSorted(compare).slice(start, start + limit),
        );
      },
    ),
    { numRuns: 500 },
  );
});
