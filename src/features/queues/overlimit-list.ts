import type {
  Overlimit,
  OverlimitFilter,
  OverlimitSort,
  OverlimitState,
} from '@/api/generated/model';
import {
  getListOverlimitsQueryOptions,
  getWaiveOverlimitMutationOptions,
} from '@/api/generated/queues';
import { inState } from '@/components/actions/action';
import { mutates, withReason } from '@/components/actions/mutates';
import { amount, currencyColumn, linked, stateColumn } from '@/components/list/columns';
import { choiceFilter } from '@/components/list/filters/filters';
import { defineList, type List, stateViews } from '@/components/list/list';
import type { ListSearch } from '@/components/list/list-search';
import { SERVICE_LABELS, serviceName } from '@/components/product-labels';
import { formatSpan } from '@/i18n/labels';
import { formatNumber } from '@/lib/format';
import { formatMoney } from '@/lib/money';
import { labelsOf, type Status } from '@/ui/values/status-badge';

import { billOverlimit, summarizeBilling } from './bill-overlimit';
import { projectColumn, projectFilter } from './project-column';

const STATES = {
  open: { label: 'admin.overlimits.state.open', color: 'orange' },
  billed: { label: 'admin.overlimits.state.billed', color: 'green' },
  waived: { label: 'admin.overlimits.state.waived', color: 'gray' },
} satisfies Record<OverlimitState, Status>;

const filters = [
  choiceFilter('state', 'app.global.state', labelsOf(STATES)),
  choiceFilter('serviceCode', 'admin.requests.service', SERVICE_LABELS),
  projectFilter,
];

export type OverlimitListSearch = ListSearch<typeof filters, OverlimitSort>;

export const overlimitList: List<Overlimit, OverlimitSort, OverlimitFilter> = defineList({
  id: 'overlimits',
  title: 'admin.overlimits.title',
  searchHint: 'admin.overlimits.search_hint',
  emptyText: 'admin.overlimits.empty',
  query: getListOverlimitsQueryOptions,
  rowName: (row) =>
    `${row.project.name} (${serviceName(row.serviceCode)}, ${formatMoney(row.amount, row)})`,
  columns: [
    { ...projectColumn, sortKey: 'project', below: 'period' },
    {
      id: 'period',
      isOptional: true,
      header: 'app.global.range.period',
      sortKey: 'periodTo',
      value: ({ periodFrom, periodTo }) => formatSpan(periodFrom, periodTo),
    },
    {
      id: 'service',
      slot: 'detail',
      header: 'admin.requests.service',
      value: ({ serviceCode }) => serviceName(serviceCode),
    },
    {
      id: 'limit',
      isOptional: true,
      header: 'admin.overlimits.limit',
      layout: 'end',
      value: ({ limit }) => limit,
    },
    {
      id: 'used',
      isOptional: true,
      header: 'admin.overlimits.used',
      layout: 'end',
      value: ({ used }) => used,
    },
    {
      id: 'excess',
      exportsWith: 'limit',
      below: ({ used, limit }) => `${formatNumber(used)} / ${formatNumber(limit)}`,
      header: 'admin.overlimits.excess',
      sortKey: 'excess',
      layout: 'end',
      value: ({ used, limit }) => used - limit,
    },
    {
      id: 'amount',
      slot: 'amount',
      header: 'admin.orders.amount',
      sortKey: 'amount',
      ...amount((row: Overlimit) => row.amount),
    },
    currencyColumn,
    stateColumn(STATES),
    {
      id: 'order',
      header: 'admin.orders.order',
      ...linked('order', ({ order }: Overlimit) => order),
    },
    {
      id: 'reason',
      header: 'app.global.reason',
      layout: 'stretch',
      value: ({ waiveReason }) => waiveReason,
    },
  ],
  totalColumn: 'amount',
  filters,
  views: stateViews(STATES),
  rowActions: [
    billOverlimit,
    {
      label: 'admin.overlimits.waive',
      isOffered: inState('open'),
      ...mutates(getWaiveOverlimitMutationOptions, withReason),
      question: { text: 'admin.overlimits.waive_text', asksReason: true },
      done: 'admin.overlimits.waived',
    },
  ],
  summarize: summarizeBilling,
  bulkActions: [billOverlimit],
});
