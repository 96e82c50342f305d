import { t } from 'i18next';

import type { Transfer, TransferFilter, TransferSort, TransferState } from '@/api/generated/model';
import { getListTransfersQueryOptions } from '@/api/generated/transfers';
import { amount, copyable, currencyColumn, stateColumn } from '@/components/list/columns';
import { dateValue } from '@/components/list/export/sheet';
import { choiceFilter, rangeFilter } from '@/components/list/filters/filters';
import { defineList, type List, stateViews } from '@/components/list/list';
import type { ListSearch } from '@/components/list/list-search';
import { RecordLink } from '@/components/record-link';
import { formatDate } from '@/lib/format';
import { formatMoney } from '@/lib/money';
import { numberOf } from '@/lib/orders';
import { joined } from '@/lib/text';
import { labelsOf, type Status } from '@/ui/values/status-badge';
import { Clipped, Dash, Time } from '@/ui/values/values';

import { transferActions } from './transfer-actions';

const STATES = {
  waiting: { label: 'admin.transfers.state.waiting', color: 'orange' },
  'set-aside': { label: 'admin.transfers.state.set_aside', color: 'gray' },
  matched: { label: 'admin.transfers.state.matched', color: 'green' },
  returned: { label: 'admin.transfers.state.returned', color: 'gray' },
  reversed: { label: 'admin.transfers.state.reversed', color: 'gray' },
} satisfies Record<TransferState, Status>;

const filters = [
  choiceFilter('state', 'app.global.state', labelsOf(STATES)),
  rangeFilter('booked', 'admin.payments.date'),
];

export type TransferListSearch = ListSearch<typeof filters, TransferSort>;

const payerOf = ({ amount, payerName, payerAccount }: Transfer) =>
  joined(amount < 0 ? t('admin.transfers.reversal') : '', payerName ?? payerAccount);

export const transferList: List<Transfer, TransferSort, TransferFilter> = defineList({
  id: 'transfers',
  title: 'admin.transfers.title',
  searchHint: 'admin.transfers.search_hint',
  emptyText: 'admin.transfers.empty',
  query: getListTransfersQueryOptions,
  rowName: (row) => joined(formatMoney(row.amount, row), payerOf(row), formatDate(row.bookedAt)),
  columns: [
    {
      id: 'booked',
      header: 'admin.payments.date',
      sortKey: 'bookedAt',
      value: ({ bookedAt }) => dateValue(bookedAt),
      cell: ({ bookedAt }) => <Time value={bookedAt} dateOnly />,
    },
    {
      id: 'payer',
      header: 'admin.transfers.payer',
      layout: 'stretch',
      value: (row) => joined(payerOf(row), row.message, row.note),
      cell: (row) => <Clipped text={payerOf(row)} />,
      below: (row) => joined(row.note, row.message),
    },
    {
      id: 'account',
      header: 'admin.orders.account',
      isOptional: true,
      ...copyable(({ payerAccount }: Transfer) => payerAccount),
    },
    {
      id: 'symbol',
      header: 'admin.orders.symbol_short',
      ...copyable(({ variableSymbol }: Transfer) => variableSymbol),
    },
    {
      id: 'amount',
      header: 'admin.orders.amount',
      sortKey: 'amount',
      ...amount((row: Transfer) => row.amount),
    },
    {
      id: 'remaining',
      header: 'admin.payments.remaining',
      ...amount((row: Transfer) => row.remaining),
    },
    currencyColumn,
    {
      id: 'orders',
      header: 'admin.orders.title',
      value: ({ orders }) => orders.map(numberOf).join(', '),
      cell: ({ orders }) =>
        orders.length === 0 ? (
          <Dash />
        ) : (
          orders.map((order) => (
            <div key={order.id}>
              <RecordLink kind="order" id={order.id}>
                {numberOf(order)}
              </RecordLink>
            </div>
          ))
        ),
    },
    stateColumn(STATES),
    {
      id: 'reference',
      header: 'admin.payments.reference',
      isOptional: true,
      value: ({ bankReference }) => bankReference,
    },
    {
      id: 'decidedBy',
      header: 'admin.orders.confirmed_by',
      isOptional: true,
      value: ({ decidedBy }) => decidedBy,
    },
  ],
  totalColumn: 'amount',
  filters,
  views: stateViews(STATES),
  rowActions: transferActions,
});
