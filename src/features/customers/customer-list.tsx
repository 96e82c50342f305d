import { getListCustomersQueryOptions } from '@/api/generated/customers';
import type { Customer, CustomerFilter, CustomerSort } from '@/api/generated/model';
import { copyable } from '@/components/list/columns';
import { dateValue } from '@/components/list/export/sheet';
import { optionFilter, rangeFilter } from '@/components/list/filters/filters';
import { defineList, type List } from '@/components/list/list';
import type { ListSearch } from '@/components/list/list-search';
import { PinnedNotes } from '@/components/notes/pinned-notes';
import { recordLink } from '@/components/record-link';
import { countryOptions } from '@/i18n/countries';
import { countryName, labelOf } from '@/i18n/labels';
import { personName } from '@/lib/people';
import { optionsOf } from '@/ui/controls/select';
import { labelsOf } from '@/ui/values/status-badge';

import { customerActions } from './customer-actions';
import { CUSTOMER_STATES, CustomerBadge, stateOf } from './customer-state';

const stateFilter = optionFilter(
  'state',
  'app.global.state',
  () => optionsOf(labelsOf(CUSTOMER_STATES)),
  (state): CustomerFilter => ({ blocked: state === 'blocked' }),
);

const filters = [
  stateFilter,
  optionFilter('country', 'app.product.billing.country', countryOptions, (country) => ({
    country,
  })),
  rangeFilter('created', 'admin.customers.registered'),
  rangeFilter('lastLogin', 'admin.customers.last_sign_in'),
];

export type CustomerListSearch = ListSearch<typeof filters, CustomerSort>;

export const customerList: List<Customer, CustomerSort, CustomerFilter> = defineList({
  id: 'users',
  title: 'admin.customers.title',
  searchHint: 'admin.customers.search_hint',
  emptyText: 'admin.customers.empty',
  query: getListCustomersQueryOptions,
  rowName: personName,
  rowLink: ({ id }) => recordLink('customer', id),
  columns: [
    {
      id: 'name',
      layout: 'stretch',
      below: 'email',
      header: 'app.global.person_name',
      sortKey: 'name',
      isPrimary: true,
      value: personName,
    },
    {
      id: 'email',
      isOptional: true,
      header: 'app.global.email',
      sortKey: 'email',
      layout: 'stretch',
      value: ({ email }) => email,
    },
    {
      id: 'phone',
      header: 'app.global.phone',
      isOptional: true,
      ...copyable(({ phone }: Customer) => phone),
    },
    {
      id: 'company',
      below: 'ic',
      header: 'admin.orders.company',
      sortKey: 'company',
      layout: 'stretch',
      value: ({ company }) => company,
    },
    {
      id: 'ic',
      isOptional: true,
      header: 'app.product.billing.ic',
      ...copyable(({ ic }: Customer) => ic),
    },
    {
      id: 'country',
      header: 'app.product.billing.country',
      value: ({ country }) => country && countryName(country),
    },
    {
      id: 'projects',
      header: 'admin.projects.title',
      sortKey: 'projects',
      layout: 'end',
      value: ({ projectCount }) => projectCount,
    },
    {
      id: 'created',
      header: 'admin.customers.registered',
      sortKey: 'createdAt',
      value: ({ createdAt }) => dateValue(createdAt),
    },
    {
      id: 'lastLogin',
      header: 'admin.customers.last_sign_in',
      sortKey: 'lastLoginAt',
      value: ({ lastLoginAt }) => dateValue(lastLoginAt),
    },
    {
      id: 'state',
      header: 'app.global.state',
      value: (customer) => labelOf(labelsOf(CUSTOMER_STATES), stateOf(customer)),
      cell: (customer) => <CustomerBadge customer={customer} />,
    },
  ],
  filters,
  views: [
    { label: 'admin.customers.view.new', filters: { created: 'last_30_days' } },
    { label: 'admin.customers.view.blocked', filters: { state: 'blocked' } },
  ],
  previewActions: customerActions,
  Preview: ({ row }) => <PinnedNotes kind="customer" id={row.id} />,
});
