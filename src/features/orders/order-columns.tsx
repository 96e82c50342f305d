import type { Order, OrderSort } from '@/api/generated/model';
import { OrderStatusBadge } from '@/components/order-status';
import { labelOf } from '@/i18n/labels';
import { CopyText } from '@/ui/copy-text';
import type { Column } from '@/ui/table/column';
import { Clipped, Money, Time } from '@/ui/values';

import { METHOD_LABELS } from './labels';
import { DueDate, UnseenMark } from './order-cells';
import { numberOf, productsOf, variableSymbolOf } from './rules';

export const orderColumns: Column<Order, OrderSort>[] = [
  {
    id: 'seen',
    header: 'admin.orders.seen',
    layout: 'narrow',
    cell: (order) => !order.seen && <UnseenMark />,
  },
  {
    id: 'number',
    header: 'admin.orders.number',
    sortKey: 'number',
    isPrimary: true,
    cell: (order) => numberOf(order),
  },
  {
    id: 'created',
    header: 'admin.orders.created',
    sortKey: 'createdAt',
    cell: (order) => <Time value={order.createdAt} dateOnly />,
  },
  {
    id: 'customer',
    header: 'admin.orders.customer',
    sortKey: 'customer',
    layout: 'stretch',
    cell: (order) => <Clipped text={order.customer?.name} />,
  },
  {
    id: 'project',
    header: 'admin.orders.project',
    sortKey: 'project',
    layout: 'stretch',
    cell: (order) => <Clipped text={order.project?.name} />,
  },
  {
    id: 'products',
    header: 'admin.orders.products',
    layout: 'stretch',
    cell: (order) => <Clipped text={productsOf(order)} />,
  },
  {
    id: 'total',
    header: 'admin.orders.total_without_vat',
    sortKey: 'priceWithoutVat',
    layout: 'end',
    cell: (order) => <Money amount={order.priceWithoutVat} currency={order} />,
  },
  {
    id: 'method',
    header: 'admin.orders.method',
    sortKey: 'paymentMethod',
    cell: (order) => labelOf(METHOD_LABELS, order.paymentMethod),
  },
  {
    id: 'symbol',
    header: 'admin.orders.symbol_short',
    sortKey: 'variableSymbol',
    cell: (order) => <CopyText text={variableSymbolOf(order)} />,
  },
  {
    id: 'due',
    header: 'admin.orders.due',
    sortKey: 'dueAt',
    cell: (order) => <DueDate order={order} />,
  },
  {
    id: 'status',
    header: 'admin.orders.status',
    sortKey: 'status',
    cell: (order) => <OrderStatusBadge status={order.status} />,
  },
];
