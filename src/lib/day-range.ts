import { type Day, shiftDay } from './dates';

/** Inclusive at both ends. */
export interface DayRange {
  from: Day;
  to: Day;
}

const firstOfMonth = (day: Day) => `${day.slice(0, 8)}01`;

export const RANGE_PRESETS = [
  'today',
  'yesterday',
  'last_7_days',
  'last_30_days',
  'past_month',
  'this_month',
  'previous_month',
] as const;

export type RangePreset = (typeof RANGE_PRESETS)[number];

export function presetRange(preset: RangePreset, today: Day): DayRange {
  const daysAgo = (days: number) => shiftDay(today, { days: -days });
  switch (preset) {
    case 'today':
      return { from: today, to: today };
    case 'yesterday':
      return { from: daysAgo(1), to: daysAgo(1) };
    case 'last_7_days':
      return { from: daysAgo(6), to: today };
    case 'last_30_days':
      return { from: daysAgo(29), to: today };
    case 'past_month':
      return { from: shiftDay(today, { months: -1 }), to: today };
    case 'this_month':
      return { from: firstOfMonth(today), to: today };
    case 'previous_month': {
      const to = shiftDay(firstOfMonth(today), { days: -1 });
      return { from: firstOfMonth(to), to };
    }
  }
}

/** The days that end with yesterday. Today is not over, so it would distort a comparison. */
export const wholeDays = (count: number, today: Day): DayRange => ({
  from: shiftDay(today, { days: -count }),
  to: shiftDay(today, { days: -1 }),
});

/** The days of a month such as `2026-07`. */
export const monthRange = (month: string): DayRange => ({
  from: `${month}-01`,
  to: shiftDay(`${month}-01`, { months: 1, days: -1 }),
});

/** This month and those before it, as `2026-07`, the newest first. */
export const latestMonths = (count: number, today: Day) =>
  Array.from({ length: count }, (_, back) =>
    shiftDay(firstOfMonth(today), { months: -back }).slice(0, 7),
  );

export const findPreset = (presets: RangePreset[], range: DayRange, today: Day) =>
  presets.find((preset) => {
    const { from, to } = presetRange(preset, today);
    return from === range.from && to === range.to;
  });

export function listDays({ from, to }: DayRange): Day[] {
  const days = [];
  for (let day = from; day <= to; day = shiftDay(day, { days: 1 })) days.push(day);
  return days;
}
