import { Box, Flex, Stack } from '@chakra-ui/react';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

import type { Project } from '@/api/generated/model';
import {
  useGetProjectLimits,
  useListProjectOverlimitPrices,
  useListProjectSubscriptions,
} from '@/api/generated/projects';
import { inLanguage, PERIOD_LABELS, serviceName } from '@/components/product-labels';
import { CardRow } from '@/components/record-page';
import { formatSpan, labelOf, yesOrNo } from '@/i18n/labels';
import { formatNumber } from '@/lib/format';
import { formatMoney, formatUnitPrice } from '@/lib/money';
import { EmptyState } from '@/ui/feedback/empty-state';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';
import { SectionCard } from '@/ui/layout/section-card';
import { Dash } from '@/ui/values/values';

interface PlanCardProps<Data> {
  title: string;
  query: UseQueryResult<Data>;
  rowsOf: (data: Data) => [label: string, value: ReactNode][];
}

function PlanCard<Data>({ title, query, rowsOf }: PlanCardProps<Data>) {
  const { t } = useTranslation();

  function renderRows(data: Data) {
    const rows = data ? rowsOf(data) : [];
    if (rows.length === 0) return <EmptyState title={t('admin.plan.empty')} />;
    return (
      <Stack as="dl" gap="2.5" p="4" fontSize="table">
        {rows.map(([label, value], index) => (
          <Flex key={index} justify="space-between" wrap="wrap" columnGap="2">
            <Box as="dt" color="fg.muted">
              {label}
            </Box>
            <Box as="dd" ms="auto" textAlign="end" fontVariantNumeric="tabular-nums">
              {value ?? <Dash />}
            </Box>
          </Flex>
        ))}
      </Stack>
    );
  }

  return (
    <SectionCard title={title}>
      <QueryContent query={query} skeleton={<SkeletonRows count={5} />}>
        {renderRows}
      </QueryContent>
    </SectionCard>
  );
}

/** The cards of a web project's plan. Each has a call of its own. */
export function PlanCards({ project: { id } }: { project: Project }) {
  const { t } = useTranslation();
  const plansQuery = useListProjectSubscriptions(id);
  const limitsQuery = useGetProjectLimits(id);
  const pricesQuery = useListProjectOverlimitPrices(id);

  return (
    <CardRow shares={[12, 7, 8]}>
      <PlanCard
        title={t('admin.plan.services')}
        query={plansQuery}
        rowsOf={(plans) =>
          plans.flatMap((plan) => [
            [t('admin.plan.plan'), inLanguage(plan.planName, plan.planNameCs)],
            [
              t('admin.plan.price'),
              [
                plan.price !== undefined && formatMoney(plan.price, plan),
                labelOf(PERIOD_LABELS, plan.billingPeriod),
              ]
                .filter(Boolean)
                .join(' '),
            ],
            [t('admin.tariffs.validity'), formatSpan(plan.validFrom, plan.validTo)],
            [
              t('admin.plan.period'),
              formatSpan(plan.currentPeriodValidFrom, plan.currentPeriodValidTo),
            ],
            [t('admin.projects.renewal'), yesOrNo(plan.automaticRenewal)],
          ])
        }
      />
      <PlanCard
        title={t('admin.plan.limits')}
        query={limitsQuery}
        rowsOf={(limits) =>
          Object.entries(limits).map(([code, limit]) => [serviceName(code), formatNumber(limit)])
        }
      />
      <PlanCard
        title={t('admin.plan.overlimit_prices')}
        query={pricesQuery}
        rowsOf={(prices) =>
          prices.map(({ serviceCode, price, currencySign, currencyIsSignBefore }) => [
            serviceName(serviceCode),
            formatUnitPrice(price, { currencySign, currencySignIsBefore: currencyIsSignBefore }),
          ])
        }
      />
    </CardRow>
  );
}
