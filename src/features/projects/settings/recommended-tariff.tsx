import { Box, Flex, Text } from '@chakra-ui/react';
import { t } from 'i18next';
import { useTranslation } from 'react-i18next';

import type { PlanComparison, Project } from '@/api/generated/model';
import { useGetPlanComparison } from '@/api/generated/projects';
import type { Action } from '@/components/actions/action';
import { RecordActions } from '@/components/actions/record-actions';
import { newOrder } from '@/components/new-order';
import { productName } from '@/components/product-labels';
import { formatSpan } from '@/i18n/labels';
import { formatMoney } from '@/lib/money';
import { keyOf } from '@/lib/objects';
import { ErrorBoundary } from '@/ui/feedback/error-boundary';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';
import { type Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { Badge } from '@/ui/values/badge';
import { Money } from '@/ui/values/values';

import { type PricedPlan, recommend } from './recommendation';

const sumColumns = (comparison: PlanComparison): Column<PricedPlan>[] => [
  {
    id: 'plan',
    header: 'admin.plan.plan',
    cell: (plan) => (
      <>
        {productName(plan)}
        {plan.id === comparison.currentProductId && (
          <Badge color="gray" isTrailing>
            {t('admin.recommended.current')}
          </Badge>
        )}
      </>
    ),
  },
  ...(['fees', 'overlimit', 'total'] as const).map((sum): Column<PricedPlan> => ({
    id: sum,
    header: `admin.recommended.sum.${sum}`,
    layout: 'end',
    cell: (plan) => <Money amount={plan[sum]} currency={comparison} />,
  })),
];

export function RecommendedTariff({ project }: { project: Project }) {
  const { t } = useTranslation();
  const query = useGetPlanComparison(project.id);

  const orderPlan: Action<PricedPlan> = {
    ...newOrder(({ id }) => ({ projectId: String(project.id), productId: String(id) })),
    label: 'admin.sales.order_plan',
    key: undefined,
  };

  function renderAdvice(comparison: PlanComparison) {
    const advice = recommend(comparison);
    if (advice.verdict === 'no_data')
      return (
        <Text px="4" pb="4" color="fg.muted">
          {t('admin.recommended.no_data')}
        </Text>
      );
    return (
      <>
        <Flex px="4" pb="3" gap="3" align="center" justify="space-between" wrap="wrap">
          <Text>
            {t(`admin.recommended.verdict.${advice.verdict}`, {
              plan: productName(advice.cheapest),
              saving: formatMoney(advice.saving, comparison),
            })}
          </Text>
          {advice.cheapest.id !== comparison.currentProductId && (
            <RecordActions record={advice.cheapest} name={project.name} actions={[orderPlan]} />
          )}
        </Flex>
        <DataTable
          label={t('admin.recommended.sums', {
            span: formatSpan(comparison.periods[0]?.from, comparison.periods.at(-1)?.to),
          })}
          columns={sumColumns(comparison)}
          rows={advice.plans}
          rowId={keyOf}
        />
      </>
    );
  }

  return (
    <Box borderTopWidth="1px">
      <Box as="h3" px="4" pt="4" pb="1" fontWeight="medium">
        {t('admin.recommended.title')}
      </Box>
      <ErrorBoundary>
        <QueryContent query={query} skeleton={<SkeletonRows count={3} />}>
          {renderAdvice}
        </QueryContent>
      </ErrorBoundary>
    </Box>
  );
}
