import type { Order, OrderFilter, OrderSort } from '@/api/generated/model';
import { getListOrdersQueryOptions } from '@/api/generated/orders';
import type { List } from '@/components/list/list';
import { CopyText } from '@/ui/copy-text';
import { Time } from '@/ui/values';

import { orderList } from './order-list';

const SHARED_COLUMNS = ['number', 'customer', 'project', 'total', 'method', 'symbol'];
const SHARED_FILTERS = ['paymentMethod', 'currencyCode', 'paid'];

/** The paid orders, the latest payment first. */
export const paymentList: List<Order, OrderSort, OrderFilter> = {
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
  rowLink: orderList.rowLink,
  columns: [
    {
      id: 'paid',
      header: 'admin.orders.paid',
      sortKey: 'paidAt',
      cell: (order) => <Time value={order.paidAt} />,
    },
    ...orderList.columns.filter(({ id }) => SHARED_COLUMNS.includes(id)),
    {
      id: 'invoice',
      header: 'admin.orders.invoice',
      cell: (order) => <CopyText text={order.invoiceNumber} />,
    },
  ],
  filters: orderList.filters.filter(({ name }) => SHARED_FILTERS.includes(name)),
};
