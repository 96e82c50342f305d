import { expect, test } from 'vitest';

import { daysLeft } from './days-left';

const NOW = new Date('2026-07-20T10:00:00Z');

test.each([
  ['credit that never expires', [{ remaining: 105 }, { remaining: 50, validTo: null }], 15],
  [
    'credit that expires before it is spent',
    [{ remaining: 1000, validTo: '2026-07-25T10:00:00Z' }],
    5,
  ],
  [
    'the earliest package first',
    [{ remaining: 100 }, { remaining: 1000, validTo: '2026-07-25T10:00:00Z' }],
    15,
  ],
  [
    'credit that has expired or not begun',
    [
      { remaining: 90, validTo: '2026-07-01T10:00:00Z' },
      { remaining: 90, validFrom: '2026-08-01T10:00:00Z' },
    ],
    0,
  ],
])('at ten credits a day: %s', (_name, packages, days) => {
  expect(daysLeft(packages, 10, NOW)).toBe(days);
});
