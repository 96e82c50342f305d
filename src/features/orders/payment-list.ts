import type { Order, OrderFilter, OrderSort } from '@/api/generated/model';
import { getListOrdersQueryOptions } from '@/api/generated/orders';
import { defineList, type List } from '@/components/list/list';

import { orderList } from './order-list';

const USUAL_COLUMNS = [
  'number',
  'paid',
  'customer',
  'project',
  'total',
  'method',
  'symbol',
  'invoice',
];
const SETTLED = ['status', 'overdue', 'seen', 'due'];

/** The paid orders, the latest payment first. */
export const paymentList: List<Order, OrderSort, OrderFilter> = defineList({
  id: 'payments',
  title: 'admin.payments.title',
  searchHint: orderList.searchHint,
  emptyText: 'admin.payments.empty',
  query: (params) =>
    getListOrdersQueryOptions({
      sort: 'paidAt',
      order: 'desc',
      ...params,
      filter: { ...params.filter, status: 'done' },
    }),
  rowName: orderList.rowName,
  rowLink: orderList.rowLink,
  columns: orderList.columns
    .filter(({ id }) => !SETTLED.includes(id))
    .map((column) => ({ ...column, isOptional: !USUAL_COLUMNS.includes(column.id) })),
  filters: orderList.filters.filter(({ name }) => !SETTLED.includes(name)),
});
