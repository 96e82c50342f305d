import type { UseQueryOptions } from '@tanstack/react-query';
import type { LinkOptions } from '@tanstack/react-router';

import type { Pagination } from '@/api/generated/model';
import type { TextKey } from '@/i18n/texts';
import type { Failure } from '@/lib/failure';
import type { Column, Sorting } from '@/ui/table/column';

import type { ListFilter } from './filters';

export interface ListRow {
  id: number;
}

export interface ListParams<Sort extends string, Filter> extends Partial<Sorting<Sort>> {
  limit: number;
  offset: number;
  search?: string;
  filter?: Filter;
}

export interface PageOf<Row> {
  data: Row[];
  pagination: Pagination;
}

/** All that a screen says about its list. `Sort` and `Filter` are the operation's own types. */
export interface List<Row extends ListRow, Sort extends string, Filter extends object> {
  title: TextKey;
  searchHint: TextKey;
  emptyText: TextKey;
  /** The generated query options of the list's operation. */
  query: (params: ListParams<Sort, Partial<Filter>>) => UseQueryOptions<PageOf<Row>, Failure>;
  columns: Column<Row, Sort>[];
  filters: ListFilter<Filter>[];
  rowLink?: (row: Row) => LinkOptions;
}
