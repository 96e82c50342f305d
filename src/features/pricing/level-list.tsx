import type { PriceLevel, PriceLevelFilter, PriceLevelSort } from '@/api/generated/model';
import { getListPriceLevelsQueryOptions } from '@/api/generated/pricing';
import { currencyColumn } from '@/components/list/columns';
import { choiceFilter } from '@/components/list/filters/filters';
import { defineList, type List } from '@/components/list/list';
import type { ListSearch } from '@/components/list/list-search';
import { CURRENCY_LABELS } from '@/components/product-labels';
import { recordLink } from '@/components/record-link';
import { labelOf, yesOrNo } from '@/i18n/labels';
import { Dash } from '@/ui/values/values';

import { countriesOf, DefaultBadge, POSITION_LABELS, positionOf } from './level-values';

const filters = [choiceFilter('currencyCode', 'admin.orders.currency', CURRENCY_LABELS)];

export type LevelListSearch = ListSearch<typeof filters, PriceLevelSort>;

export const levelList: List<PriceLevel, PriceLevelSort, PriceLevelFilter> = defineList({
  id: 'price-levels',
  title: 'admin.levels.title',
  searchHint: 'admin.levels.search_hint',
  emptyText: 'admin.levels.empty',
  query: getListPriceLevelsQueryOptions,
  rowName: ({ name }) => name,
  rowLink: ({ id }) => recordLink('priceLevel', id),
  columns: [
    {
      id: 'name',
      header: 'app.global.name',
      sortKey: 'name',
      layout: 'stretch',
      isPrimary: true,
      value: ({ name }) => name,
    },
    { ...currencyColumn, isOptional: false },
    { id: 'sign', header: 'admin.levels.sign', value: ({ currencySign }) => currencySign },
    {
      id: 'position',
      header: 'admin.levels.position',
      value: (level) => labelOf(POSITION_LABELS, positionOf(level)),
    },
    { id: 'countries', header: 'admin.levels.countries', layout: 'stretch', value: countriesOf },
    {
      id: 'default',
      header: 'admin.levels.default',
      value: ({ isDefault }) => yesOrNo(isDefault),
      cell: (level) => (level.isDefault ? <DefaultBadge level={level} /> : <Dash />),
    },
    {
      id: 'priced',
      header: 'admin.levels.priced',
      sortKey: 'pricedProducts',
      layout: 'end',
      value: ({ pricedProducts }) => pricedProducts,
    },
  ],
  filters,
});
