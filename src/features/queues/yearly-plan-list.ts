import type {
  RenewalState,
  YearlyPlan,
  YearlyPlanFilter,
  YearlyPlanSort,
} from '@/api/generated/model';
import {
  getIssueRenewalProformaMutationOptions,
  getListYearlyPlansQueryOptions,
} from '@/api/generated/queues';
import { type DirectAction, inState } from '@/components/actions/action';
import { byId, mutates } from '@/components/actions/mutates';
import { totalOf } from '@/components/list/bulk/total';
import { amount, currencyColumn, linked, stateColumn } from '@/components/list/columns';
import { dateValue } from '@/components/list/export/sheet';
import { choiceFilter, rangeFilter } from '@/components/list/filters/filters';
import { defineList, type List, stateViews } from '@/components/list/list';
import type { ListSearch } from '@/components/list/list-search';
import { inLanguage } from '@/components/product-labels';
import { formatMoney } from '@/lib/money';
import { joined } from '@/lib/text';
import { labelsOf, type Status } from '@/ui/values/status-badge';

import { projectColumn, projectFilter } from './project-column';

const STATES = {
  upcoming: { label: 'admin.yearly.state.upcoming', color: 'blue' },
  'proforma-issued': { label: 'admin.yearly.state.proforma_issued', color: 'orange' },
  overdue: { label: 'admin.yearly.state.overdue', color: 'red' },
  renewed: { label: 'admin.yearly.state.renewed', color: 'green' },
  'not-renewing': { label: 'admin.yearly.state.not_renewing', color: 'gray' },
} satisfies Record<RenewalState, Status>;

const issue: DirectAction<YearlyPlan> = {
  label: 'admin.yearly.issue',
  isOffered: inState('upcoming'),
  blockedBy: ({ state, price }) =>
    state === 'upcoming' && price === undefined ? 'app.product.cause.not_for_sale' : undefined,
  ...mutates(getIssueRenewalProformaMutationOptions, byId),
  question: { text: 'admin.yearly.issue_text', isHarmless: true },
  done: 'admin.yearly.issued',
};

const filters = [
  choiceFilter('state', 'app.global.state', labelsOf(STATES)),
  projectFilter,
  rangeFilter('ends', 'admin.yearly.period_end'),
];

export type YearlyPlanListSearch = ListSearch<typeof filters, YearlyPlanSort>;

export const yearlyPlanList: List<YearlyPlan, YearlyPlanSort, YearlyPlanFilter> = defineList({
  id: 'yearly-plans',
  title: 'admin.yearly.title',
  searchHint: 'admin.yearly.search_hint',
  emptyText: 'admin.yearly.empty',
  query: getListYearlyPlansQueryOptions,
  rowName: ({ project }) => project.name,
  columns: [
    { ...projectColumn, sortKey: 'project', below: 'customer' },
    {
      id: 'customer',
      isOptional: true,
      header: 'admin.orders.customer',
      layout: 'stretch',
      ...linked('customer', ({ customer }: YearlyPlan) => customer),
    },
    {
      id: 'plan',
      header: 'admin.plan.plan',
      value: (row) => inLanguage(row.productName, row.productNameCs),
    },
    {
      id: 'validTo',
      header: 'admin.yearly.period_end',
      sortKey: 'validTo',
      value: ({ validTo }) => dateValue(validTo),
    },
    {
      id: 'price',
      header: 'admin.plan.price',
      sortKey: 'price',
      ...amount(({ price }: YearlyPlan) => price),
    },
    currencyColumn,
    stateColumn(STATES),
    {
      id: 'order',
      header: 'admin.orders.order',
      ...linked('order', ({ order }: YearlyPlan) => order),
    },
  ],
  totalColumn: 'price',
  filters,
  views: stateViews(STATES),
  rowActions: [issue],
  rowDetail: (row) =>
    joined(row.customer?.name, row.price === undefined ? undefined : formatMoney(row.price, row)),
  summarize: totalOf(({ price }) => price),
  bulkActions: [issue],
});
