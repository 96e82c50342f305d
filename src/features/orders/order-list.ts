import { linkOptions } from '@tanstack/react-router';

import type { Order, OrderFilter, OrderSort } from '@/api/generated/model';
import { getListOrdersQueryOptions } from '@/api/generated/orders';
import { choiceFilter, rangeFilter, yesNoFilter } from '@/components/list/filters';
import type { List } from '@/components/list/list';

import { CURRENCY_LABELS, METHOD_LABELS, STATUS_LABELS, TYPE_LABELS } from './labels';
import { orderColumns } from './order-columns';

export const orderList: List<Order, OrderSort, OrderFilter> = {
  title: 'admin.orders.title',
  searchHint: 'admin.orders.search_hint',
  emptyText: 'admin.orders.empty',
  query: getListOrdersQueryOptions,
  rowLink: ({ id }) => linkOptions({ to: '/validation/orders/$id', params: { id: String(id) } }),
  columns: orderColumns,
  filters: [
    choiceFilter('status', 'admin.orders.status', STATUS_LABELS),
    choiceFilter('paymentMethod', 'admin.orders.method', METHOD_LABELS),
    choiceFilter('currencyCode', 'admin.orders.currency', CURRENCY_LABELS),
    choiceFilter('type', 'admin.orders.type', TYPE_LABELS),
    yesNoFilter('seen', 'admin.orders.seen'),
    rangeFilter('created', 'admin.orders.created'),
    rangeFilter('due', 'admin.orders.due'),
    rangeFilter('paid', 'admin.orders.paid'),
  ],
};
