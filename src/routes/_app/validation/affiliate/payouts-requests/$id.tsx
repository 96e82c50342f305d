import { createFileRoute } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';

import { getGetPayoutQueryOptions, useGetPayout } from '@/api/generated/affiliates';
import { prefetchRecord } from '@/api/prefetch';
import { RecordActions } from '@/components/actions/record-actions';
import { CardColumns, CardStack, RecordPage } from '@/components/record-page';
import { payoutActions } from '@/features/affiliates/payouts/payout-actions';
import {
  PayoutConversionsCard,
  PayoutSummary,
  PayoutTransferCard,
} from '@/features/affiliates/payouts/payout-cards';
import { payoutList } from '@/features/affiliates/payouts/payout-list';
import { PAYOUT_STATES } from '@/features/affiliates/states';
import { parseId } from '@/lib/numbers';
import { StatusBadge } from '@/ui/values/status-badge';

export const Route = createFileRoute('/_app/validation/affiliate/payouts-requests/$id')({
  loader: ({ context, params }) =>
    prefetchRecord(context.queryClient, getGetPayoutQueryOptions, params.id),
  component: PayoutPage,
});

function PayoutPage() {
  const { t } = useTranslation();
  const query = useGetPayout(parseId(Route.useParams().id) ?? 0);

  return (
    <RecordPage
      query={query}
      list={{
        label: t('admin.payouts.title'),
        link: { to: '/validation/affiliate/payouts-requests' },
      }}
      kind={t('admin.payouts.payout')}
      notFoundText={t('admin.payouts.not_found')}
      header={(payout) => ({
        title: t('admin.payouts.numbered', { id: payout.id }),
        detail: payout.partner?.name,
        status: <StatusBadge value={payout.state} statuses={PAYOUT_STATES} />,
        actions: (
          <RecordActions
            record={payout}
            name={payoutList.rowName(payout)}
            actions={payoutActions}
          />
        ),
      })}
    >
      {(payout) => (
        <CardColumns>
          <CardStack>
            <PayoutConversionsCard payout={payout} />
          </CardStack>
          <CardStack>
            <PayoutSummary payout={payout} />
            <PayoutTransferCard payout={payout} />
          </CardStack>
        </CardColumns>
      )}
    </RecordPage>
  );
}
