import { createFileRoute } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';

import {
  getGetPriceLevelQueryOptions,
  getListPricesQueryOptions,
  useGetPriceLevel,
} from '@/api/generated/pricing';
import { prefetchRecord } from '@/api/prefetch';
import { RecordActions } from '@/components/actions/record-actions';
import { RecordPage } from '@/components/record-page';
import { levelActions } from '@/features/pricing/level-actions';
import { DefaultBadge, LevelSummary } from '@/features/pricing/level-values';
import { PricesCard } from '@/features/pricing/prices-card';
import { parseId } from '@/lib/numbers';
import { useHolds } from '@/session/current-user';

export const Route = createFileRoute('/_app/validation/products/pricing-levels/$id')({
  loader: ({ context, params }) => {
    prefetchRecord(context.queryClient, getGetPriceLevelQueryOptions, params.id);
    prefetchRecord(
      context.queryClient,
      (levelId) => getListPricesQueryOptions({ levelId }),
      params.id,
    );
  },
  component: LevelPage,
});

function LevelPage() {
  const { t } = useTranslation();
  const query = useGetPriceLevel(parseId(Route.useParams().id) ?? 0);
  const mayEdit = useHolds('{area}.products');

  return (
    <RecordPage
      query={query}
      list={{ label: t('admin.levels.title'), link: { to: '/validation/products/pricing-levels' } }}
      kind={t('admin.levels.level')}
      notFoundText={t('admin.levels.not_found')}
      header={(level) => ({
        title: level.name,
        detail: level.currencyCode,
        status: <DefaultBadge level={level} />,
        actions: mayEdit && (
          <RecordActions record={level} name={level.name} actions={levelActions} />
        ),
      })}
    >
      {(level) => (
        <>
          <LevelSummary level={level} />
          <PricesCard levelId={level.id} />
        </>
      )}
    </RecordPage>
  );
}
