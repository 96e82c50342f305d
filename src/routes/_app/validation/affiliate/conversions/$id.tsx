import { createFileRoute } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';

import { getGetConversionQueryOptions, useGetConversion } from '@/api/generated/affiliates';
import { prefetchRecord } from '@/api/prefetch';
import { RecordActions } from '@/components/actions/record-actions';
import { CardColumns, CardStack, RecordPage } from '@/components/record-page';
import { conversionActions } from '@/features/affiliates/conversions/conversion-actions';
import { CalculationCard, ChainCard } from '@/features/affiliates/conversions/conversion-cards';
import { conversionList } from '@/features/affiliates/conversions/conversion-list';
import { CONVERSION_STATES } from '@/features/affiliates/states';
import { parseId } from '@/lib/numbers';
import { Notice } from '@/ui/feedback/notice';
import { StatusBadge } from '@/ui/values/status-badge';

export const Route = createFileRoute('/_app/validation/affiliate/conversions/$id')({
  loader: ({ context, params }) =>
    prefetchRecord(context.queryClient, getGetConversionQueryOptions, params.id),
  component: ConversionPage,
});

function ConversionPage() {
  const { t } = useTranslation();
  const query = useGetConversion(parseId(Route.useParams().id) ?? 0);

  return (
    <RecordPage
      query={query}
      list={{
        label: t('admin.conversions.title'),
        link: { to: '/validation/affiliate/conversions' },
      }}
      kind={t('admin.conversions.conversion')}
      notFoundText={t('admin.conversions.not_found')}
      header={(conversion) => ({
        title: t('admin.conversions.numbered', { id: conversion.id }),
        detail: conversion.partner?.name,
        status: <StatusBadge value={conversion.state} statuses={CONVERSION_STATES} />,
        actions: (
          <RecordActions
            record={conversion}
            name={conversionList.rowName(conversion)}
            actions={conversionActions}
          />
        ),
      })}
    >
      {(conversion) => (
        <>
          {conversion.isSelfReferral && (
            <Notice status="warning" title={t('admin.referrals.self')}>
              {t('admin.conversions.self_text')}
            </Notice>
          )}
          <CardColumns>
            <CardStack>
              <ChainCard conversion={conversion} />
            </CardStack>
            <CardStack>
              <CalculationCard conversion={conversion} />
            </CardStack>
          </CardColumns>
        </>
      )}
    </RecordPage>
  );
}
