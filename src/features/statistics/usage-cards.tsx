import { useTranslation } from 'react-i18next';

import type { UsageChart, UsageDatasetLabel } from '@/api/generated/model';
import { useGetHourlyUsage, useGetUsageChart } from '@/api/generated/statistics';
import type { Day } from '@/lib/dates';
import type { DayRange } from '@/lib/day-range';
import { formatDay } from '@/lib/format';
import { Chart, ChartSkeleton } from '@/ui/chart/chart';
import type { ChartData } from '@/ui/chart/chart-data';
import { DayControl } from '@/ui/date/day-control';
import { DayRangeControl } from '@/ui/date/day-range-control';
import { ProcessingOverlay } from '@/ui/dialog/processing-overlay';
import { QueryContent } from '@/ui/feedback/query-content';
import { SectionCard } from '@/ui/layout/section-card';
import { KEEP_SHOWN } from '@/ui/table/paged-table';

import { dailyParams } from './chart-periods';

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

const valuesOf = ({ datasets }: UsageChart, name: UsageDatasetLabel) =>
  datasets?.find(({ label }) => label === name)?.data ?? [];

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
            axisName={t('admin.dashboard.day')}
            labels={(usage.labels ?? []).map(formatDay)}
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
const totalOf = (values: number[]) => Math.round(values.reduce((a, b) => a + b, 0) * 100) / 100;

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
