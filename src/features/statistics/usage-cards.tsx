import { useTranslation } from 'react-i18next';

import { useGetHourlyUsage, useGetUsageChart } from '@/api/generated/statistics';
import type { Day } from '@/lib/dates';
import type { DayRange } from '@/lib/day-range';
import { sumOf } from '@/lib/numbers';
import { Chart, ChartSkeleton } from '@/ui/chart/chart';
import type { ChartData } from '@/ui/chart/chart-data';
import { DayControl } from '@/ui/date/day-control';
import { DayRangeControl } from '@/ui/date/day-range-control';
import { ProcessingOverlay } from '@/ui/dialog/processing-overlay';
import { QueryContent } from '@/ui/feedback/query-content';
import { SectionCard } from '@/ui/layout/section-card';
import { KEEP_SHOWN } from '@/ui/table/paged-table';

import { dailyParams, dayAxis, valuesOf } from './chart-periods';

export function HourlyUsageCard({ day, onChange }: { day: Day; onChange: (day: Day) => void }) {
  const { t } = useTranslation();
  const query = useGetHourlyUsage({ date: day }, KEEP_SHOWN);
  return (
    <SectionCard
      title={t('admin.dashboard.hourly_usage')}
      actions={<DayControl label={t('admin.dashboard.day')} value={day} onChange={onChange} />}
    >
      <QueryContent query={query} skeleton={<ChartSkeleton />}>
        {({ hours, requests, credits }) => (
          <TrafficChart
            kind="bar"
            axisName={t('admin.dashboard.hour')}
            labels={(hours ?? []).map((hour) => `${hour}:00`)}
            requests={requests ?? []}
            credits={credits ?? []}
          />
        )}
      </QueryContent>
      {query.isPlaceholderData && <ProcessingOverlay />}
    </SectionCard>
  );
}

export function DailyUsageCard({
  range,
  onChange,
}: {
  range: DayRange;
  onChange: (range: DayRange) => void;
}) {
  const { t } = useTranslation();
  const query = useGetUsageChart(dailyParams(range), KEEP_SHOWN);
  return (
    <SectionCard
      title={t('admin.dashboard.daily_usage')}
      actions={<DayRangeControl value={range} onChange={onChange} />}
    >
      <QueryContent query={query} skeleton={<ChartSkeleton />}>
        {(usage) => (
          <TrafficChart
            kind="line"
            {...dayAxis(usage.labels ?? [])}
            requests={valuesOf(usage, 'Requests')}
            credits={valuesOf(usage, 'Credits')}
          />
        )}
      </QueryContent>
      {query.isPlaceholderData && <ProcessingOverlay />}
    </SectionCard>
  );
}

/** Rounded as it is shown, so that the noun agrees with the number. */
const totalOf = (values: number[]) => Math.round(sumOf(values) * 100) / 100;

function TrafficChart({
  requests,
  credits,
  ...axis
}: Omit<ChartData, 'series' | 'summary'> & { requests: number[]; credits: number[] }) {
  const { t } = useTranslation();
  const requestsText = t('app.product.requests', { count: totalOf(requests) });
  const series: ChartData['series'] = [
    { name: t('admin.dashboard.requests'), color: 'teal', values: requests },
    { name: t('admin.dashboard.credits'), color: 'red', values: credits },
  ];
  return (
    <Chart
      {...axis}
      summary={
        credits.length > 0
          ? t('admin.dashboard.traffic_summary', {
              requests: requestsText,
              credits: t('app.product.credits', { count: totalOf(credits) }),
            })
          : requestsText
      }
      series={series.filter(({ values }) => values.length > 0)}
    />
  );
}
