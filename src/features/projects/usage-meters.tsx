import { Box, Grid } from '@chakra-ui/react';
import { Fragment } from 'react';
import { useTranslation } from 'react-i18next';

import type { Project, ServiceUsage } from '@/api/generated/model';
import { useListProjectUsage } from '@/api/generated/projects';
import { serviceName } from '@/components/product-labels';
import { EmptyState } from '@/ui/feedback/empty-state';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';
import { SectionCard } from '@/ui/layout/section-card';
import { Meter } from '@/ui/values/meter';

const NEARLY_FULL = 0.8;

function colorOf({ used, limit, remaining }: ServiceUsage) {
  if (remaining <= 0) return 'red';
  return used >= limit * NEARLY_FULL ? 'orange' : 'brand';
}

export function UsageMeters({ project }: { project: Project }) {
  const { t } = useTranslation();
  const query = useListProjectUsage(project.id);

  function renderService(usage: ServiceUsage) {
    const { serviceCode, used, limit, remaining } = usage;
    const name = serviceName(serviceCode);
    return (
      <Fragment key={serviceCode}>
        <Box as="dt" fontWeight="medium">
          {name}
        </Box>
        <Grid as="dd" templateColumns={{ sm: '1fr 15rem' }} alignItems="center" columnGap="4">
          <Meter h="2" label={name} value={used} max={limit} colorPalette={colorOf(usage)} />
          <Box
            textAlign="end"
            color={remaining > 0 ? 'fg.muted' : 'fg.error'}
            fontVariantNumeric="tabular-nums"
          >
            {t('admin.plan.used', { used, limit, remaining })}
          </Box>
        </Grid>
      </Fragment>
    );
  }

  return (
    <SectionCard title={t('admin.plan.usage')}>
      <QueryContent query={query} skeleton={<SkeletonRows count={5} />}>
        {(services) =>
          services?.length ? (
            <Grid as="dl" templateColumns="5rem 1fr" gap="2.5" p="4" fontSize="table">
              {services.map(renderService)}
            </Grid>
          ) : (
            <EmptyState title={t('admin.plan.empty')} />
          )
        }
      </QueryContent>
    </SectionCard>
  );
}
