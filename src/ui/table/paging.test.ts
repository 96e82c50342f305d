import fc from 'fast-check';
import { expect, test } from 'vitest';

import { countPages, pageWindow } from './paging';

test('no rows still make one page', () => {
  expect([0, 10, 11].map((total) => countPages(total, 10))).toEqual([1, 1, 2]);
});

test('the window holds the current page, and five real pages where there are five', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 40 }), fc.nat(), (count, any) => {
      const page = (any % count) + 1;
      const pages = pageWindow(page, count);
      expect(pages).toContain(page);
      expect(pages.filter((number) => number >= 1 && number <= count)).toHaveLength(
        Math.min(5, count),
      );
    }),
    { seed: 1 },
  );
});
