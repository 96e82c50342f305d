import { Box, Flex } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import type { TopProject } from '@/api/generated/model';
import { useListTopProjects } from '@/api/generated/statistics';
import { ClippedLink } from '@/components/record-link';
import { EmptyState } from '@/ui/feedback/empty-state';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';
import { SectionCard } from '@/ui/layout/section-card';
import { Meter } from '@/ui/values/meter';
import { Figure } from '@/ui/values/values';

const TOP_COUNT = 10;

/** Web projects pay for requests, and API projects in credits. */
const RANKINGS = {
  requests: { type: 'web', field: 'count', decimals: undefined },
  credits: { type: 'api', field: 'credits', decimals: 8 },
} as const;

export function TopProjectsCard({ by }: { by: keyof typeof RANKINGS }) {
  const { t } = useTranslation();
  const { type, field, decimals } = RANKINGS[by];
  const query = useListTopProjects({ type, limit: TOP_COUNT, offset: 0 });

  function renderRanking(projects: TopProject[]) {
    const highest = Math.max(...projects.map((project) => project[field] ?? 0), 1);
    return (
      <Box as="ol" p="2" fontSize="table">
        {projects.map((project, index) => (
          <Flex as="li" key={index} align="center" gap="3" h="8" px="2">
            <Box
              w="4"
              flexShrink="0"
              textAlign="end"
              color="fg.subtle"
              fontVariantNumeric="tabular-nums"
            >
              {index + 1}
            </Box>
            <Box flex="1" minW="0">
              <ClippedLink kind="project" id={project.id} text={project.name} />
            </Box>
            <Figure value={project[field]} decimals={decimals} />
            <Meter
              w="16"
              flexShrink="0"
              hideBelow="sm"
              colorPalette={by === 'requests' ? 'teal' : 'red'}
              value={project[field] ?? 0}
              max={highest}
            />
          </Flex>
        ))}
      </Box>
    );
  }

  return (
    <SectionCard
      title={t(`admin.dashboard.top_by_${by}`)}
      hint={t('app.global.range.last_30_days')}
    >
      <QueryContent query={query} skeleton={<SkeletonRows count={TOP_COUNT} />}>
        {({ data }) =>
          data?.length ? (
            renderRanking(data.toSorted((a, b) => (b[field] ?? 0) - (a[field] ?? 0)))
          ) : (
            <EmptyState title={t('admin.dashboard.no_traffic')} />
          )
        }
      </QueryContent>
    </SectionCard>
  );
}
