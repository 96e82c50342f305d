import { type Day, endOfDay, parseDay, startOfDay, toOffsetTimestamp } from '@/lib/dates';
import { type DayRange, presetRange } from '@/lib/day-range';
import type { Search } from '@/lib/urls';

/** Reads the charts' day and range from the URL. Malformed or future values get the default. */
export function readChartPeriods(search: Search, today: Day) {
  const pastDay = (text = '') => {
    const day = parseDay(text);
    return day && day <= today ? day : undefined;
  };
  const [from, to] = [pastDay(search.from), pastDay(search.to)];
  return {
    day: pastDay(search.day) ?? today,
    range: from && to && from <= to ? { from, to } : presetRange('last_30_days', today),
  };
}

/** Parameters for one data point per day, covering both end days in full. */
export const dailyParams = ({ from, to }: DayRange) => ({
  from: toOffsetTimestamp(startOfDay(from)),
  to: toOffsetTimestamp(endOfDay(to)),
  interval: '1d' as const,
});
