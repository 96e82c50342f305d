import { createFileRoute } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';

import { useServerHas } from '@/api/known-abilities';
import { ListPage } from '@/components/list/list-page';
import { listSearch } from '@/components/list/list-search';
import { prefetchList } from '@/components/list/list-state';
import { BatchesCard } from '@/features/outgoing/batches-card';
import { outgoingList, type OutgoingListSearch } from '@/features/outgoing/outgoing-list';
import { CreateButton } from '@/ui/dialog/create-button';
import { onDemand } from '@/ui/feedback/on-demand';

const BatchDialog = onDemand(() => import('@/features/outgoing/batch-dialog'));

export const Route = createFileRoute('/_app/validation/orders/outgoing')({
  validateSearch: listSearch<OutgoingListSearch>,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, outgoingList, deps),
  component: OutgoingPage,
});

function OutgoingPage() {
  const { t } = useTranslation();
  const has = useServerHas();
  const hasBatches = has('listOutgoingPayments') && has('listPaymentBatches');
  const create = (
    <CreateButton dialog={(close) => <BatchDialog onClose={close} />}>
      {t('admin.outgoing.new_batch')}
    </CreateButton>
  );
  return (
    <ListPage
      list={outgoingList}
      actions={hasBatches && create}
      summary={hasBatches && <BatchesCard />}
    />
  );
}
