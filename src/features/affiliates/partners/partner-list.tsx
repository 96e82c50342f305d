import { getListPartnersQueryOptions } from '@/api/generated/affiliates';
import {
  CurrencyCode,
  type Partner,
  type PartnerFilter,
  type PartnerSort,
} from '@/api/generated/model';
import { copyable, stateColumn } from '@/components/list/columns';
import { dateValue } from '@/components/list/export/sheet';
import { choiceFilter } from '@/components/list/filters/filters';
import { defineList, type List, type ListColumn, stateViews } from '@/components/list/list';
import type { ListSearch } from '@/components/list/list-search';
import { recordLink } from '@/components/record-link';
import { CURRENCIES, sumMoney } from '@/lib/money';
import { labelsOf } from '@/ui/values/status-badge';
import { Money, Percent } from '@/ui/values/values';

import { PARTNER_STATES } from '../states';
import { approvePartner, copyLink } from './partner-actions';

const countColumn = (
  id: 'clicks' | 'registrations' | 'conversions',
): ListColumn<Partner, PartnerSort> => ({
  id,
  header: `admin.partners.${id}`,
  sortKey: id,
  layout: 'end',
  value: (partner) => partner[id],
});

/** All that was earned and has not been paid out. */
function balanceColumn(code: CurrencyCode): ListColumn<Partner, never> {
  function value({ balances }: Partner) {
    const balance = balances?.find(({ currencyCode }) => currencyCode === code);
    return balance && sumMoney([balance.held, balance.available, balance.inPayout]);
  }
  return {
    id: `balance${code}`,
    header: `admin.partners.balance.${code}`,
    layout: 'end',
    value,
    cell: (partner) => <Money amount={value(partner)} currency={CURRENCIES[code]} />,
  };
}

const filters = [choiceFilter('state', 'app.global.state', labelsOf(PARTNER_STATES))];

export type PartnerListSearch = ListSearch<typeof filters, PartnerSort>;

export const partnerList: List<Partner, PartnerSort, PartnerFilter> = defineList({
  id: 'partners',
  title: 'admin.partners.title',
  searchHint: 'admin.partners.search_hint',
  emptyText: 'admin.partners.empty',
  query: getListPartnersQueryOptions,
  rowName: ({ name }) => name,
  rowLink: ({ id }) => recordLink('partner', id),
  columns: [
    {
      id: 'name',
      below: 'code',
      header: 'admin.partners.partner',
      sortKey: 'name',
      layout: 'stretch',
      isPrimary: true,
      value: ({ name }) => name,
    },
    {
      id: 'email',
      header: 'app.global.email',
      layout: 'stretch',
      isOptional: true,
      value: ({ email }) => email,
    },
    {
      id: 'code',
      isOptional: true,
      header: 'admin.products.code',
      sortKey: 'code',
      ...copyable(({ code }: Partner) => code),
    },
    {
      id: 'rate',
      header: 'admin.partners.rate',
      sortKey: 'rate',
      layout: 'end',
      value: ({ rate }) => rate,
      cell: ({ rate }) => <Percent value={rate} />,
    },
    countColumn('clicks'),
    countColumn('registrations'),
    countColumn('conversions'),
    ...Object.values(CurrencyCode).map(balanceColumn),
    {
      id: 'created',
      header: 'admin.partners.since',
      sortKey: 'createdAt',
      isOptional: true,
      value: ({ createdAt }) => dateValue(createdAt),
    },
    stateColumn(PARTNER_STATES),
  ],
  filters,
  views: stateViews(PARTNER_STATES),
  rowActions: [approvePartner, copyLink],
});
