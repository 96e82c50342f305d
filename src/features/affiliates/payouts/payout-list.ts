import { getListPayoutsQueryOptions } from '@/api/generated/affiliates';
import type { Payout, PayoutFilter, PayoutSort } from '@/api/generated/model';
import { totalOf } from '@/components/list/bulk/total';
import { amount, copyable, currencyColumn, stateColumn } from '@/components/list/columns';
import { dateValue } from '@/components/list/export/sheet';
import { choiceFilter, rangeFilter } from '@/components/list/filters/filters';
import { defineList, type List, stateViews } from '@/components/list/list';
import type { ListSearch } from '@/components/list/list-search';
import { CURRENCY_LABELS } from '@/components/product-labels';
import { recordLink } from '@/components/record-link';
import { formatMoney } from '@/lib/money';
import { labelsOf } from '@/ui/values/status-badge';

import { nameById, numberColumn, partnerColumn, partnerFilter } from '../shared-columns';
import { PAYOUT_STATES } from '../states';
import { approvePayout, markAsPaid, payoutActions } from './payout-actions';

const filters = [
  choiceFilter('state', 'app.global.state', labelsOf(PAYOUT_STATES)),
  partnerFilter,
  choiceFilter('currencyCode', 'admin.orders.currency', CURRENCY_LABELS),
  rangeFilter('created', 'admin.payouts.requested_on'),
];

export type PayoutListSearch = ListSearch<typeof filters, PayoutSort>;

export const payoutList: List<Payout, PayoutSort, PayoutFilter> = defineList({
  id: 'payout-requests',
  title: 'admin.payouts.title',
  searchHint: 'admin.payouts.search_hint',
  emptyText: 'admin.payouts.empty',
  query: getListPayoutsQueryOptions,
  rowName: (row) => `${nameById(row)} (${row.partner.name}, ${formatMoney(row.amount, row)})`,
  rowLink: ({ id }) => recordLink('payout', id),
  columns: [
    numberColumn,
    partnerColumn,
    {
      id: 'created',
      header: 'admin.payouts.requested_on',
      sortKey: 'createdAt',
      value: ({ createdAt }) => dateValue(createdAt),
    },
    {
      id: 'amount',
      header: 'admin.orders.amount',
      sortKey: 'amount',
      ...amount((row: Payout) => row.amount),
    },
    currencyColumn,
    {
      id: 'account',
      below: 'symbol',
      header: 'admin.orders.account',
      ...copyable(({ account }: Payout) => account?.number ?? account?.iban),
    },
    {
      id: 'iban',
      header: 'admin.orders.iban',
      isOptional: true,
      ...copyable(({ account }: Payout) => account?.iban),
    },
    {
      id: 'symbol',
      isOptional: true,
      header: 'admin.orders.symbol_short',
      ...copyable(({ variableSymbol }: Payout) => variableSymbol),
    },
    stateColumn(PAYOUT_STATES),
  ],
  totalColumn: 'amount',
  filters,
  views: stateViews(PAYOUT_STATES),
  rowActions: payoutActions,
  summarize: totalOf((row) => row.amount),
  bulkActions: [approvePayout, markAsPaid],
});
