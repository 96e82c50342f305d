import { expect, test } from 'vitest';

import { endingTariff, tariffAfterGap } from './tariffs';

const END = Date.parse('2026-07-31T21:59:59.999Z');
const after = (ms) => new Date(END + ms).toISOString();

test.each([
  [-1, 2, undefined],
  [0, 2, undefined],
  [1, 2, undefined],
  [60_000, 2, undefined],
  [60_001, 1, 2],
])('with a start %i ms after the end, tariff %i ends the run', (ms, ending, afterGap) => {
  const tariffs = [
    { id: 2, validFrom: after(ms), validTo: '2026-09-01T00:00:00Z' },
    { id: 1, validFrom: '2026-07-01T00:00:00Z', validTo: after(0) },
  ];
  for (const now of [new Date('2026-07-20T10:00:00Z'), new Date(END)]) {
    expect(endingTariff(tariffs, now).id).toBe(ending);
    expect(tariffAfterGap(tariffs, now)?.id).toBe(afterGap);
  }
});
