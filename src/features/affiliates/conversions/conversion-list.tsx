import { getListConversionsQueryOptions } from '@/api/generated/affiliates';
import type { Conversion, ConversionFilter, ConversionSort } from '@/api/generated/model';
import { totalOf } from '@/components/list/bulk/total';
import { pickColumns } from '@/components/list/cells';
import { amount, currencyColumn, linked, stateColumn } from '@/components/list/columns';
import { dateValue } from '@/components/list/export/sheet';
import { choiceFilter, rangeFilter, yesNoFilter } from '@/components/list/filters/filters';
import { defineList, type List, type ListColumn, stateViews } from '@/components/list/list';
import type { ListSearch } from '@/components/list/list-search';
import { CURRENCY_LABELS } from '@/components/product-labels';
import { recordLink } from '@/components/record-link';
import { formatMoney } from '@/lib/money';
import { labelsOf } from '@/ui/values/status-badge';
import { Percent } from '@/ui/values/values';

import {
  customerColumn,
  nameById,
  numberColumn,
  partnerColumn,
  partnerFilter,
  selfReferralColumn,
} from '../shared-columns';
import { CONVERSION_STATES } from '../states';
import { approveConversion, conversionActions, rejectConversion } from './conversion-actions';

const columns: ListColumn<Conversion, ConversionSort>[] = [
  numberColumn,
  { ...partnerColumn, below: 'customer' },
  selfReferralColumn,
  { ...customerColumn, isOptional: true },
  {
    id: 'order',
    header: 'admin.orders.order',
    ...linked('order', ({ order }: Conversion) => order),
  },
  {
    id: 'created',
    header: 'admin.conversions.order_paid',
    sortKey: 'createdAt',
    isOptional: true,
    value: ({ createdAt }) => dateValue(createdAt),
  },
  {
    id: 'base',
    header: 'admin.conversions.base',
    sortKey: 'base',
    ...amount(({ base }: Conversion) => base),
  },
  {
    id: 'rate',
    header: 'admin.partners.rate',
    layout: 'end',
    value: ({ rate }) => rate,
    cell: ({ rate }) => <Percent value={rate} />,
  },
  {
    id: 'commission',
    slot: 'amount',
    header: 'admin.conversions.commission',
    sortKey: 'commission',
    ...amount(({ commission }: Conversion) => commission),
  },
  currencyColumn,
  {
    id: 'heldUntil',
    header: 'admin.conversions.held_until',
    sortKey: 'heldUntil',
    value: ({ heldUntil }) => dateValue(heldUntil),
  },
  stateColumn(CONVERSION_STATES),
];

/** For a table in a card, on a page that already names the partner or the customer. */
export const conversionColumns = (party: 'partner' | 'customer') =>
  pickColumns(columns, [
    'id',
    party,
    'selfReferral',
    'order',
    'base',
    'rate',
    'commission',
    'state',
  ]);

const filters = [
  choiceFilter('state', 'app.global.state', labelsOf(CONVERSION_STATES)),
  partnerFilter,
  yesNoFilter('onHold', 'admin.conversions.on_hold'),
  yesNoFilter('selfReferral', 'admin.referrals.self'),
  choiceFilter('currencyCode', 'admin.orders.currency', CURRENCY_LABELS),
  rangeFilter('created', 'admin.conversions.order_paid'),
];

export type ConversionListSearch = ListSearch<typeof filters, ConversionSort>;

export const conversionList: List<Conversion, ConversionSort, ConversionFilter> = defineList({
  id: 'conversions',
  title: 'admin.conversions.title',
  searchHint: 'admin.conversions.search_hint',
  emptyText: 'admin.conversions.empty',
  query: getListConversionsQueryOptions,
  rowName: (row) => `${nameById(row)} (${row.partner.name}, ${formatMoney(row.commission, row)})`,
  rowLink: ({ id }) => recordLink('conversion', id),
  columns,
  totalColumn: 'commission',
  filters,
  views: [
    { label: 'admin.conversions.to_approve', filters: { state: 'pending', onHold: 'no' } },
    ...stateViews(CONVERSION_STATES),
  ],
  rowActions: conversionActions,
  summarize: totalOf(({ commission }) => commission),
  bulkActions: [approveConversion, rejectConversion],
});
