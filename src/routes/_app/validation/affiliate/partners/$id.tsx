import { createFileRoute } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';

import { getGetPartnerQueryOptions, useGetPartner } from '@/api/generated/affiliates';
import { prefetchRecord } from '@/api/prefetch';
import { RecordActions } from '@/components/actions/record-actions';
import { CardColumns, CardStack, RecordPage } from '@/components/record-page';
import { ConversionsCard } from '@/features/affiliates/conversions/conversions-card';
import { FunnelCard } from '@/features/affiliates/partners/funnel-card';
import { partnerActions } from '@/features/affiliates/partners/partner-actions';
import { BalancesCard, PartnerSummary } from '@/features/affiliates/partners/partner-cards';
import { PARTNER_STATES } from '@/features/affiliates/states';
import { parseId } from '@/lib/numbers';
import { StatusBadge } from '@/ui/values/status-badge';

export const Route = createFileRoute('/_app/validation/affiliate/partners/$id')({
  loader: ({ context, params }) =>
    prefetchRecord(context.queryClient, getGetPartnerQueryOptions, params.id),
  component: PartnerPage,
});

function PartnerPage() {
  const { t } = useTranslation();
  const query = useGetPartner(parseId(Route.useParams().id) ?? 0);

  return (
    <RecordPage
      query={query}
      list={{ label: t('admin.partners.title'), link: { to: '/validation/affiliate/partners' } }}
      kind={t('admin.partners.partner')}
      notFoundText={t('admin.partners.not_found')}
      header={(partner) => ({
        title: partner.name,
        detail: partner.code,
        status: <StatusBadge value={partner.state} statuses={PARTNER_STATES} />,
        actions: <RecordActions record={partner} name={partner.name} actions={partnerActions} />,
      })}
    >
      {(partner) => (
        <CardColumns>
          <CardStack>
            <BalancesCard partner={partner} />
            <FunnelCard partnerId={partner.id} />
            <ConversionsCard partnerId={partner.id} />
          </CardStack>
          <CardStack>
            <PartnerSummary partner={partner} />
          </CardStack>
        </CardColumns>
      )}
    </RecordPage>
  );
}
