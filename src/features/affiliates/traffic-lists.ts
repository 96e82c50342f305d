import {
  getListClicksQueryOptions,
  getListReferralsQueryOptions,
} from '@/api/generated/affiliates';
import type {
  Click,
  ClickFilter,
  ClickSort,
  Referral,
  ReferralFilter,
  ReferralSort,
} from '@/api/generated/model';
import { linked, timed } from '@/components/list/columns';
import { dateValue } from '@/components/list/export/sheet';
import { rangeFilter, yesNoFilter } from '@/components/list/filters/filters';
import { defineList, type List } from '@/components/list/list';
import type { ListSearch } from '@/components/list/list-search';
import { formatDateTime } from '@/lib/format';

import { customerColumn, partnerColumn, partnerFilter, selfReferralColumn } from './shared-columns';

const clickFilters = [
  partnerFilter,
  yesNoFilter('registered', 'admin.clicks.registered'),
  rangeFilter('created', 'app.global.time'),
];

export type ClickListSearch = ListSearch<typeof clickFilters, ClickSort>;

export const clickList: List<Click, ClickSort, ClickFilter> = defineList({
  id: 'click-throughs',
  title: 'admin.clicks.title',
  searchHint: 'admin.clicks.search_hint',
  emptyText: 'admin.clicks.empty',
  query: getListClicksQueryOptions,
  rowName: ({ partner, createdAt }) => `${partner.name}, ${formatDateTime(createdAt)}`,
  columns: [
    {
      id: 'time',
      header: 'app.global.time',
      sortKey: 'createdAt',
      ...timed(({ createdAt }: Click) => createdAt),
    },
    partnerColumn,
    {
      id: 'landingPage',
      header: 'admin.clicks.landing_page',
      layout: 'stretch',
      value: ({ landingPage }) => landingPage,
    },
    {
      id: 'referrer',
      header: 'admin.clicks.referrer',
      layout: 'stretch',
      value: ({ referrer }) => referrer,
    },
    { ...customerColumn, header: 'admin.clicks.registration' },
  ],
  filters: clickFilters,
  views: [{ label: 'admin.clicks.registered', filters: { registered: 'yes' } }],
});

const referralFilters = [
  partnerFilter,
  yesNoFilter('paying', 'admin.referrals.has_paid'),
  rangeFilter('created', 'admin.referrals.registered'),
];

export type ReferralListSearch = ListSearch<typeof referralFilters, ReferralSort>;

export const referralList: List<Referral, ReferralSort, ReferralFilter> = defineList({
  id: 'referrals',
  title: 'admin.referrals.list',
  searchHint: 'admin.referrals.search_hint',
  emptyText: 'admin.referrals.empty',
  query: getListReferralsQueryOptions,
  rowName: ({ customer }) => customer.name,
  columns: [
    {
      id: 'time',
      header: 'admin.referrals.registered',
      sortKey: 'createdAt',
      ...timed(({ createdAt }: Referral) => createdAt),
    },
    { ...customerColumn, sortKey: 'customer' },
    partnerColumn,
    selfReferralColumn,
    {
      id: 'firstOrder',
      header: 'admin.referrals.first_order',
      ...linked('order', ({ firstOrder }: Referral) => firstOrder),
    },
    {
      id: 'firstPaid',
      header: 'admin.orders.paid',
      value: ({ firstPaidAt }) => dateValue(firstPaidAt),
    },
  ],
  filters: referralFilters,
  views: [{ label: 'admin.referrals.has_paid', filters: { paying: 'yes' } }],
});
