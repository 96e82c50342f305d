import { t } from 'i18next';

import type { UsageChart, UsageDatasetLabel } from '@/api/generated/model';
import { type Day, endOfDay, parseDay, startOfDay, today, toOffsetTimestamp } from '@/lib/dates';
import { type DayRange, presetRange } from '@/lib/day-range';
import { formatDay } from '@/lib/format';
import type { Search } from '@/lib/urls';

/** Reads the charts' day and range from the URL. Malformed or future values get the default. */
export function readChartPeriods(search: Search) {
  const pastDay = (text = '') => {
    const day = parseDay(text);
    return day && day <= today() ? day : undefined;
  };
  const [from, to] = [pastDay(search.from), pastDay(search.to)];
  return {
    day: pastDay(search.day) ?? today(),
    range: from && to && from <= to ? { from, to } : presetRange('last_30_days', today()),
  };
}

/** Parameters for one data point per day, covering both end days in full. */
export const dailyParams = ({ from, to }: DayRange) => ({
  from: toOffsetTimestamp(startOfDay(from)),
  to: toOffsetTimestamp(endOfDay(to)),
  interval: '1d' as const,
});

/** A chart's labels for these days. Today is marked, since it is not over. */
export const dayAxis = (days: Day[]) => ({
  axisName: t('admin.dashboard.day'),
  labels: days.map((day) => (day === today() ? t('admin.dashboard.today_so_far') : formatDay(day))),
  isLastPartial: days.at(-1) === today(),
});

export const valuesOf = ({ datasets }: UsageChart, name: UsageDatasetLabel) =>
  datasets?.find(({ label }) => label === name)?.data ?? [];
