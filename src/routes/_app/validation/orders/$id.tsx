import { createFileRoute } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';

import { getListOrderNotesQueryOptions } from '@/api/generated/notes';
import { getGetOrderQueryOptions, useGetOrder } from '@/api/generated/orders';
import { prefetchRecord } from '@/api/prefetch';
import { RecordActions } from '@/components/actions/record-actions';
import { NotesCard } from '@/components/notes/notes-card';
import { PinnedNotes } from '@/components/notes/pinned-notes';
import { CardColumns, CardStack, RecordPage } from '@/components/record-page';
import { DocumentsCard } from '@/features/orders/documents-card';
import { LinesCard } from '@/features/orders/lines-card';
import { NoteCard } from '@/features/orders/note-card';
import { orderActions } from '@/features/orders/order-actions';
import { OrderBadges, OrderSummary } from '@/features/orders/order-summary';
import { BillingCard, CustomerCard } from '@/features/orders/party-cards';
import { PaymentsCard } from '@/features/orders/payments-card';
import { TimelineCard } from '@/features/orders/timeline-card';
import { TransferCard } from '@/features/orders/transfer-card';
import { parseId } from '@/lib/numbers';
import { numberOf } from '@/lib/orders';

export const Route = createFileRoute('/_app/validation/orders/$id')({
  loader: ({ context, params }) => {
    prefetchRecord(context.queryClient, getGetOrderQueryOptions, params.id);
    prefetchRecord(context.queryClient, getListOrderNotesQueryOptions, params.id);
  },
  component: OrderPage,
});

function OrderPage() {
  const { t } = useTranslation();
  const query = useGetOrder(parseId(Route.useParams().id) ?? 0);

  return (
    <RecordPage
      query={query}
      list={{ label: t('admin.orders.title'), link: { to: '/validation/orders/list' } }}
      kind={t('admin.orders.order')}
      notFoundText={t('admin.orders.not_found')}
      header={(order) => ({
        title: t('admin.orders.order_number', { number: numberOf(order) }),
        detail: order.customer?.name,
        status: <OrderBadges order={order} />,
        actions: <RecordActions record={order} name={numberOf(order)} actions={orderActions} />,
      })}
    >
      {(order) => (
        <>
          <PinnedNotes kind="order" id={order.id} />
          <CardColumns>
            <CardStack>
              <LinesCard order={order} />
              <TimelineCard order={order} />
              <PaymentsCard order={order} />
              <TransferCard order={order} />
              <NotesCard kind="order" id={order.id} />
              <NoteCard order={order} />
            </CardStack>
            <CardStack>
              <OrderSummary order={order} />
              <DocumentsCard order={order} />
              <CustomerCard order={order} />
              <BillingCard order={order} />
            </CardStack>
          </CardColumns>
        </>
      )}
    </RecordPage>
  );
}
