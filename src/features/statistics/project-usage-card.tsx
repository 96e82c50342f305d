import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import type { UsageGraph } from '@/api/generated/model';
import { useGetProjectUsageGraph } from '@/api/generated/statistics';
import { dayOf, today } from '@/lib/dates';
import { presetRange } from '@/lib/day-range';
import { sumOf } from '@/lib/numbers';
import { Chart, ChartSkeleton } from '@/ui/chart/chart';
import { DayRangeControl } from '@/ui/date/day-range-control';
import { ProcessingOverlay } from '@/ui/dialog/processing-overlay';
import { QueryContent } from '@/ui/feedback/query-content';
import { SectionCard } from '@/ui/layout/section-card';
import { KEEP_SHOWN } from '@/ui/table/paged-table';

import { dailyParams, dayAxis } from './chart-periods';

export function ProjectUsageCard({ projectId }: { projectId: number }) {
  const { t } = useTranslation();
  const [range, setRange] = useState(() => presetRange('past_month', today()));
  const query = useGetProjectUsageGraph(projectId, dailyParams(range), KEEP_SHOWN);

  function renderGraph(graph: UsageGraph) {
    const points = Object.entries(graph ?? {})
      .filter(([time]) => /^\d{1,14}$/.test(time))
      .sort(([a], [b]) => Number(a) - Number(b));
    const values = points.map(([, count]) => count);
    return (
      <Chart
        kind="line"
        {...dayAxis(points.map(([time]) => dayOf(new Date(Number(time)))))}
        summary={t('app.product.requests', { count: sumOf(values) })}
        series={[{ name: t('admin.dashboard.requests'), color: 'teal', values }]}
      />
    );
  }

  return (
    <SectionCard
      title={t('admin.requests.usage')}
      actions={<DayRangeControl value={range} onChange={setRange} />}
    >
      <QueryContent query={query} skeleton={<ChartSkeleton />}>
        {renderGraph}
      </QueryContent>
      {query.isPlaceholderData && <ProcessingOverlay />}
    </SectionCard>
  );
}
