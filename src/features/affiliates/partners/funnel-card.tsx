import { Flex, Stack, Text } from '@chakra-ui/react';
import { ChartNoAxesColumn } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useGetFunnel } from '@/api/generated/affiliates';
import type { Funnel } from '@/api/generated/model';
import { endOfDay, startOfDay, today } from '@/lib/dates';
import { presetRange } from '@/lib/day-range';
import { formatNumber } from '@/lib/format';
import { DayRangeControl } from '@/ui/date/day-range-control';
import { ProcessingOverlay } from '@/ui/dialog/processing-overlay';
import { EmptyState } from '@/ui/feedback/empty-state';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';
import { SectionCard } from '@/ui/layout/section-card';
import { KEEP_SHOWN } from '@/ui/table/paged-table';
import { Meter } from '@/ui/values/meter';
import { Figure } from '@/ui/values/values';

const STAGES = ['clicks', 'registrations', 'paying'] as const;

/** Without `partnerId`, it covers the whole programme. */
export function FunnelCard({ partnerId }: { partnerId?: number }) {
  const { t } = useTranslation();
  const [range, setRange] = useState(() => presetRange('last_30_days', today()));
  const query = useGetFunnel(
    { from: startOfDay(range.from).toISOString(), to: endOfDay(range.to).toISOString(), partnerId },
    KEEP_SHOWN,
  );

  return (
    <SectionCard
      title={t('admin.funnel.title')}
      actions={<DayRangeControl value={range} onChange={setRange} />}
    >
      <QueryContent query={query} skeleton={<SkeletonRows count={3} height="7" />}>
        {(funnel) =>
          funnel.clicks > 0 ? (
            <Stages funnel={funnel} />
          ) : (
            <EmptyState icon={ChartNoAxesColumn} title={t('app.global.chart_empty')} />
          )
        }
      </QueryContent>
      {query.isPlaceholderData && <ProcessingOverlay />}
    </SectionCard>
  );
}

/** Three bars need no chart library, and plain text works with screen readers. */
function Stages({ funnel }: { funnel: Funnel }) {
  const { t } = useTranslation();

  return (
    <Stack as="ol" gap="3" p="4">
      {STAGES.map((stage, index) => {
        const previous = STAGES[index - 1];
        const reached = previous && funnel[previous];
        return (
          <li key={stage}>
            <Flex align="baseline" gap="2" mb="1">
              {t(`admin.funnel.${stage}`)}{' '}
              <Text fontWeight="semibold">
                <Figure value={funnel[stage]} />
              </Text>{' '}
              {reached ? (
                <Text ms="auto" color="fg.muted" fontSize="table">
                  {t('admin.funnel.share', {
                    percent: formatNumber((100 * funnel[stage]) / reached, 1),
                  })}
                </Text>
              ) : null}
            </Flex>
            <Meter h="2" colorPalette="teal" value={funnel[stage]} max={funnel.clicks} />
          </li>
        );
      })}
    </Stack>
  );
}
