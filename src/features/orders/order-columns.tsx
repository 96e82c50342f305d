import type { Order, OrderSort } from '@/api/generated/model';
import { amount, copyable, currencyColumn } from '@/components/list/columns';
import { dateValue } from '@/components/list/export/sheet';
import type { ListColumn } from '@/components/list/list';
import { OrderStatusBadge } from '@/components/order-status';
import { labelOf, yesOrNo } from '@/i18n/labels';
import { isUnseen, numberOf, variableSymbolOf } from '@/lib/orders';

import { METHOD_LABELS, STATUS_LABELS, TYPE_LABELS } from './labels';
import { DueDate, latenessOf, reminderOf, UnseenMark } from './order-cells';
import { productsOf } from './rules';

export const orderColumns: ListColumn<Order, OrderSort>[] = [
  {
    id: 'seen',
    header: 'admin.orders.seen',
    layout: 'narrow',
    value: ({ seen }) => yesOrNo(seen),
    cell: (order) => isUnseen(order) && <UnseenMark />,
  },
  {
    id: 'number',
    below: 'symbol',
    header: 'admin.orders.number',
    sortKey: 'number',
    isPrimary: true,
    value: numberOf,
  },
  {
    id: 'created',
    header: 'admin.orders.created',
    sortKey: 'createdAt',
    value: (order) => dateValue(order.createdAt),
  },
  {
    id: 'customer',
    below: 'project',
    header: 'admin.orders.customer',
    sortKey: 'customer',
    layout: 'stretch',
    value: (order) => order.customer?.name,
  },
  {
    id: 'email',
    header: 'app.global.email',
    layout: 'stretch',
    isOptional: true,
    value: (order) => order.customer?.email,
  },
  {
    id: 'phone',
    header: 'app.global.phone',
    isOptional: true,
    ...copyable((order: Order) => order.customer?.phone),
  },
  {
    id: 'company',
    header: 'admin.orders.company',
    layout: 'stretch',
    isOptional: true,
    value: (order) => order.billing?.name,
  },
  {
    id: 'ic',
    header: 'app.product.billing.ic',
    isOptional: true,
    ...copyable((order: Order) => order.billing?.ic),
  },
  {
    id: 'project',
    isOptional: true,
    header: 'admin.orders.project',
    sortKey: 'project',
    layout: 'stretch',
    value: (order) => order.project?.name,
  },
  {
    id: 'type',
    header: 'admin.orders.type',
    isOptional: true,
    value: (order) => labelOf(TYPE_LABELS, order.type),
  },
  { id: 'products', header: 'admin.orders.products', layout: 'stretch', value: productsOf },
  {
    id: 'total',
    isSummedByServer: true,
    below: 'method',
    header: 'admin.orders.total_without_vat',
    sortKey: 'priceWithoutVat',
    ...amount((order: Order) => order.priceWithoutVat),
  },
  {
    id: 'gross',
    header: 'admin.orders.total_with_vat',
    isOptional: true,
    ...amount((order: Order) => order.priceWithVat),
  },
  currencyColumn,
  {
    id: 'method',
    isOptional: true,
    header: 'admin.orders.method',
    sortKey: 'paymentMethod',
    value: (order) => labelOf(METHOD_LABELS, order.paymentMethod),
  },
  {
    id: 'symbol',
    isOptional: true,
    header: 'admin.orders.symbol_short',
    sortKey: 'variableSymbol',
    ...copyable(variableSymbolOf),
  },
  {
    id: 'invoice',
    header: 'admin.orders.invoice',
    isOptional: true,
    ...copyable((order: Order) => order.invoiceNumber),
  },
  {
    id: 'due',
    below: latenessOf,
    header: 'admin.orders.due',
    sortKey: 'dueAt',
    value: (order) => dateValue(order.dueAt),
    cell: (order) => <DueDate order={order} />,
  },
  {
    id: 'reminded',
    header: 'admin.orders.reminded',
    isOptional: true,
    value: (order) => dateValue(order.remindedAt),
  },
  {
    id: 'paid',
    header: 'admin.orders.paid',
    sortKey: 'paidAt',
    isOptional: true,
    value: (order) => dateValue(order.paidAt),
  },
  {
    id: 'status',
    below: reminderOf,
    header: 'admin.orders.status',
    sortKey: 'status',
    value: (order) => labelOf(STATUS_LABELS, order.status),
    cell: (order) => <OrderStatusBadge status={order.status} />,
  },
];
