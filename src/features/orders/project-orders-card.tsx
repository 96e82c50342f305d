import { useTranslation } from 'react-i18next';

import type { Order } from '@/api/generated/model';
import { useListProjectOrders } from '@/api/generated/orders';
import { OrderStatusBadge } from '@/components/order-status';
import { RecordLink } from '@/components/record-link';
import { labelOf } from '@/i18n/labels';
import { keyOf } from '@/lib/objects';
import { numberOf } from '@/lib/orders';
import { type Column } from '@/ui/table/column';
import { KEEP_SHOWN, PagedCard, usePaging } from '@/ui/table/paged-table';
import { Clipped, Dash, Money, Time } from '@/ui/values/values';

import { METHOD_LABELS, TYPE_LABELS } from './labels';
import { productsOf } from './rules';

const columns: Column<Order>[] = [
  {
    id: 'type',
    header: 'admin.orders.type',
    cell: ({ type }) => labelOf(TYPE_LABELS, type) ?? <Dash />,
  },
  {
    id: 'product',
    header: 'admin.orders.product',
    layout: 'stretch',
    cell: (order) => <Clipped text={productsOf(order)} />,
  },
  {
    id: 'total',
    header: 'admin.orders.total_without_vat',
    layout: 'end',
    cell: (order) => <Money amount={order.priceWithoutVat} currency={order} />,
  },
  {
    id: 'method',
    header: 'admin.orders.method',
    cell: ({ paymentMethod }) => labelOf(METHOD_LABELS, paymentMethod) ?? <Dash />,
  },
  {
    id: 'status',
    header: 'admin.orders.status',
    cell: ({ status }) => <OrderStatusBadge status={status} />,
  },
  {
    id: 'created',
    header: 'admin.orders.created',
    cell: ({ createdAt }) => <Time value={createdAt} dateOnly />,
  },
  {
    id: 'paid',
    header: 'admin.orders.paid',
    cell: ({ paidAt }) => <Time value={paidAt} dateOnly />,
  },
  {
    id: 'order',
    header: 'admin.orders.order',
    cell: (order) => (
      <RecordLink kind="order" id={order.id}>
        {numberOf(order)}
      </RecordLink>
    ),
  },
];

export function ProjectOrdersCard({ projectId }: { projectId: number }) {
  const { t } = useTranslation();
  const paging = usePaging();
  const query = useListProjectOrders(projectId, paging.params, KEEP_SHOWN);
  return (
    <PagedCard
      title={t('admin.orders.history')}

      query={query}
      paging={paging}
      columns={columns}
      rowId={keyOf}
      maxHeight="17.5rem"
      emptyText={t('admin.orders.empty')}
    />
  );
}
