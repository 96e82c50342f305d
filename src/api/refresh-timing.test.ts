import fc from 'fast-check';
import { expect, test } from 'vitest';

import { expiryTime, isRefreshDue, REFRESH_CHECK_INTERVAL_MS } from './refresh-timing';

const NOW = 1_784_541_600_000;

test('expiresAt is epoch seconds, or a lifetime when it is small', () => {
  expect(expiryTime(1_784_542_500, NOW)).toBe(NOW + 900_000);
  expect(expiryTime(900, NOW)).toBe(NOW + 900_000);
});

test.each([
  [30_001, null, false],
  [30_000, null, true],
  [-1, 59_999, false],
  [-1, 60_000, true],
  [0, -3_600_000, true],
])('with %d ms left and the last refresh %s ms ago, due is %s', (left, ago, isDue) => {
  expect(isRefreshDue(NOW, NOW + left, ago === null ? null : NOW - ago)).toBe(isDue);
});

test('whatever the token’s lifetime, the timer refreshes at most once a minute', () => {
  fc.assert(
    fc.property(fc.integer({ min: -1e7, max: 300_000 }), (lifetime) => {
      const refreshes = [NOW];
      for (let now = NOW; now < NOW + 3_600_000; now += REFRESH_CHECK_INTERVAL_MS) {
        if (isRefreshDue(now, refreshes.at(-1) + lifetime, refreshes.at(-1))) refreshes.push(now);
      }
      expect(refreshes.length).toBeGreaterThan(10);
      expect(refreshes.length).toBeLessThanOrEqual(60);
    }),
    { seed: 1 },
  );
});
