import type { Order, OrderFilter, OrderSort } from '@/api/generated/model';
import { getListOrdersQueryOptions } from '@/api/generated/orders';
import { totalOf } from '@/components/list/bulk/total';
import {
  choiceFilter,
  rangeFilter,
  recordFilter,
  textFilter,
  yesNoFilter,
} from '@/components/list/filters/filters';
import { defineList, type List } from '@/components/list/list';
import type { ListSearch } from '@/components/list/list-search';
import { PinnedNotes } from '@/components/notes/pinned-notes';
import { CURRENCY_LABELS } from '@/components/product-labels';
import { recordLink } from '@/components/record-link';
import { customerSource, projectSource } from '@/components/search/pickable-sources';
import { formatMoney } from '@/lib/money';
import { numberOf } from '@/lib/orders';
import { joined } from '@/lib/text';

import { METHOD_LABELS, STATUS_LABELS, TYPE_LABELS } from './labels';
import { orderActions, orderBulkActions } from './order-actions';
import { orderColumns } from './order-columns';

export const orderFilters = [
  choiceFilter('status', 'admin.orders.status', STATUS_LABELS),
  choiceFilter('paymentMethod', 'admin.orders.method', METHOD_LABELS),
  choiceFilter('currencyCode', 'admin.orders.currency', CURRENCY_LABELS),
  choiceFilter('type', 'admin.orders.type', TYPE_LABELS),
  yesNoFilter('seen', 'admin.orders.seen'),
  yesNoFilter('overdue', 'admin.orders.overdue'),
  recordFilter('customerId', 'admin.orders.customer', customerSource),
  recordFilter('projectId', 'admin.orders.project', projectSource),
  textFilter('productCode', 'admin.orders.product_code'),
  rangeFilter('created', 'admin.orders.created'),
  rangeFilter('due', 'admin.orders.due'),
  rangeFilter('paid', 'admin.orders.paid'),
];

export type OrderListSearch = ListSearch<typeof orderFilters, OrderSort>;

const amountOf = (order: Order) => order.priceWithVat ?? order.priceWithoutVat;

export const orderList: List<Order, OrderSort, OrderFilter> = defineList({
  id: 'orders',
  title: 'admin.orders.title',
  searchHint: 'admin.orders.search_hint',
  emptyText: 'admin.orders.empty',
  query: getListOrdersQueryOptions,
  rowName: numberOf,
  rowLink: ({ id }) => recordLink('order', id),
  columns: orderColumns,
  totalColumn: 'total',
  filters: orderFilters,
  views: [
    { label: 'admin.orders.view.unseen', filters: { seen: 'no' } },
    { label: 'admin.orders.view.waiting', filters: { status: 'waiting-payment' } },
    { label: 'admin.orders.overdue', filters: { overdue: 'yes' } },
    { label: 'admin.orders.view.paid', filters: { status: 'done' } },
    { label: 'admin.orders.view.canceled', filters: { status: 'canceled' } },
  ],
  rowDetail: (order) => joined(order.customer?.name, formatMoney(amountOf(order), order)),
  summarize: totalOf(amountOf),
  previewActions: orderActions,
  Preview: ({ row }) => <PinnedNotes kind="order" id={row.id} />,
  bulkActions: orderBulkActions,
});
