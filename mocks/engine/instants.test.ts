import fc from 'fast-check';
import { expect, test } from 'vitest';

import { parseInstant, toInstant } from './instants';

test('they agree with Date, on fractions and far years too', () => {
  const times = fc.oneof(
    fc.integer({ min: -8e15, max: 8e15 }),
    fc.integer({ min: -4e13, max: 4e13 }).map((tenths) => tenths / 10),
  );
  fc.assert(
    fc.property(times, (time) => {
      const instant = new Date(time).toISOString();
      expect([toInstant(time), parseInstant(instant)]).toEqual([instant, Date.parse(instant)]);
    }),
    { numRuns: 2000 },
  );
});

test.each(['2026-07-20T12:00:00+02:00', '2026-07-20T10:00:00Z', '2026-07-20', 'soon'])(
  '%s is left to Date',
  (text) => expect(parseInstant(text)).toBe(Date.parse(text)),
);
