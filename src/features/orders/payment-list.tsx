import type { Order, OrderFilter, OrderSort, PaymentStatus } from '@/api/generated/model';
import { getListOrdersQueryOptions } from '@/api/generated/orders';
import { amount, currencyColumn } from '@/components/list/columns';
import { dateValue } from '@/components/list/export/sheet';
import { pickFilters } from '@/components/list/filters/filters';
import { defineList, type List } from '@/components/list/list';
import type { ListSearch } from '@/components/list/list-search';
import { labelOf } from '@/i18n/labels';
import { numberOf, paymentToConfirm } from '@/lib/orders';
import { labelsOf, StatusBadge } from '@/ui/values/status-badge';

import { PAYMENT_STATUSES } from './labels';
import { orderColumns } from './order-columns';
import { orderFilters, orderList } from './order-list';

/** The order's last received payment, or else its pending one. */
const paymentOf = (order: Order) =>
  order.payments?.findLast(({ status }) => status === 'paid') ?? paymentToConfirm(order);

/** For a server that lists no payments. */
const STATUS_BY_ORDER: Partial<Record<string, PaymentStatus>> = {
  new: 'pending',
  'waiting-payment': 'pending',
  done: 'paid',
  canceled: 'canceled',
};

const statusOf = (order: Order) =>
  paymentOf(order)?.status ?? STATUS_BY_ORDER[order.status] ?? order.status;

const orderColumn = (id: string) =>
  orderColumns
    .filter((column) => column.id === id)
    .map((column) => ({ ...column, isOptional: id === 'invoice' }));

const filters = pickFilters(orderFilters, [
  'status',
  'paymentMethod',
  'currencyCode',
  'customerId',
  'paid',
]);

export type PaymentListSearch = ListSearch<typeof filters, OrderSort>;

/** One row per order, so it needs only the list of orders. The latest payment comes first. */
export const paymentList: List<Order, OrderSort, OrderFilter> = defineList({
  id: 'payments',
  title: 'admin.payments.title',
  searchHint: 'admin.payments.search_hint',
  emptyText: 'admin.payments.empty',
  query: (params) => getListOrdersQueryOptions({ sort: 'paidAt', order: 'desc', ...params }),
  rowName: numberOf,
  rowLink: orderList.rowLink,
  previewActions: orderList.previewActions,
  Preview: orderList.Preview,
  columns: [
    {
      id: 'paid',
      header: 'admin.payments.date',
      sortKey: 'paidAt',
      value: ({ paidAt }) => dateValue(paidAt),
    },
    {
      id: 'number',
      header: 'admin.orders.order',
      sortKey: 'number',
      isPrimary: true,
      value: numberOf,
    },
    ...orderColumn('customer'),
    {
      id: 'amount',
      header: 'admin.orders.amount',
      ...amount(
        (order: Order) =>
          (order.paidAmount || undefined) ?? paymentOf(order)?.amount ?? order.priceWithVat,
      ),
    },
    // For a server that gives no amount with VAT.
    {
      id: 'net',
      header: 'admin.orders.total_without_vat',
      ...amount((order: Order) =>
        order.priceWithVat === undefined ? order.priceWithoutVat : undefined,
      ),
    },
    currencyColumn,
    ...orderColumn('method'),
    ...orderColumn('symbol'),
    {
      id: 'state',
      header: 'app.global.state',
      sortKey: 'status',
      value: (order) => labelOf(labelsOf(PAYMENT_STATUSES), statusOf(order)),
      cell: (order) => <StatusBadge value={statusOf(order)} statuses={PAYMENT_STATUSES} />,
    },
    {
      id: 'confirmedBy',
      header: 'admin.orders.confirmed_by',
      value: (order) => paymentOf(order)?.confirmedBy,
    },
    {
      id: 'reference',
      header: 'admin.payments.reference',
      layout: 'stretch',
      isOptional: true,
      value: (order) => paymentOf(order)?.bankReference,
    },
    ...orderColumn('invoice'),
  ],
  totalColumn: 'amount',
  filters,
  views: [
    { label: 'app.product.payment_status.paid', filters: { status: 'done' } },
    { label: 'admin.payments.view.today', filters: { paid: 'today' } },
    { label: 'admin.payments.view.awaited', filters: { status: 'waiting-payment' } },
  ],
});
