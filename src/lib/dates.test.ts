import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

import {
  dayOf,
  endOfDay,
  instantOf,
  parseDay,
  parseLocalDateTime,
  shiftDay,
  startOfDay,
  toOffsetTimestamp,
} from './dates';
import { listDays, presetRange } from './day-range';
import { formatDate, formatDateTime, formatDay } from './format';

const anyInstant = fc.date({
  min: new Date('1995-01-01'),
  max: new Date('2090-01-01'),
  noInvalidDate: true,
});

describe('days in the configured zone', () => {
  test('an instant lies within its day, and days leave no gap', () => {
    fc.assert(
      fc.property(anyInstant, (instant) => {
        const day = dayOf(instant);
        expect(startOfDay(day) <= instant && instant <= endOfDay(day)).toBe(true);
        expect(dayOf(new Date(endOfDay(day).getTime() + 1))).toBe(shiftDay(day, { days: 1 }));
      }),
      { seed: 1 },
    );
  });

  test('a range over the change of the clocks keeps whole days', () => {
    expect(toOffsetTimestamp(startOfDay('2026-03-28'))).toBe('2026-03-27T23:00:00+00:00');
    expect(toOffsetTimestamp(endOfDay('2026-03-30'))).toBe('2026-03-30T21:59:59+00:00');
    expect(listDays({ from: '2026-03-28', to: '2026-03-30' })).toHaveLength(3);
  });

  test('formats are Czech and in Prague time', () => {
    expect(formatDate('2026-07-14T22:30:00Z')).toBe('15. 7. 2026');
    expect(formatDateTime('2026-01-14T22:30:00Z')).toBe('14. 1. 2026 23:30');
    expect(formatDate('not a date')).toBe('not a date');
    expect(instantOf('2026-07-15 08:30').toISOString()).toBe('2026-07-15T06:30:00.000Z');
  });
});

test.each([
  ['yesterday', '2026-03-30', '2026-03-30'],
  ['last_7_days', '2026-03-25', '2026-03-31'],
  ['last_30_days', '2026-03-02', '2026-03-31'],
  ['past_month', '2026-02-28', '2026-03-31'],
  ['this_month', '2026-03-01', '2026-03-31'],
  ['previous_month', '2026-02-01', '2026-02-28'],
])('on 31 March, %s runs from %s to %s', (preset, from, to) => {
  expect(presetRange(preset, '2026-03-31')).toEqual({ from, to });
});

describe('typed dates', () => {
  test('a shown day reads back as itself', () => {
    fc.assert(
      fc.property(
        anyInstant.map(dayOf),
        (day) => parseDay(formatDay(day)) === day && parseDay(day) === day,
      ),
      { seed: 1 },
    );
  });

  test.each(['', '31. 2. 2026', '1. 13. 2026', '1. 7. 26', '7/15/2026', '2026-7-15x'])(
    '"%s" is no day',
    (text) => {
      expect(parseDay(text)).toBeUndefined();
    },
  );

  test.each([
    ['2026-07-15 08:30', '2026-07-15 08:30'],
    ['15. 7. 2026 8:30', '2026-07-15 08:30'],
    ['2026-07-15 24:00', undefined],
    ['2026-07-15', undefined],
  ])('"%s" as a date and time is %s', (text, expected) => {
    expect(parseLocalDateTime(text)).toBe(expected);
  });
});
