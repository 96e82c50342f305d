import type { QueryClient } from '@tanstack/react-query';
import * as z from 'zod/mini';

import { prefetchPage } from '@/api/prefetch';
import { storedValue } from '@/lib/storage';
import type { Search } from '@/lib/urls';
import type { Sorting } from '@/ui/table/column';
import { PAGE_SIZES } from '@/ui/table/paging';

import type { List, ListParams, ListRow } from './list';

const HIGHEST_PAGE = 1_000_000;

const pageSize = z.literal(PAGE_SIZES);

export const preferredPageSize = storedValue('page-size', pageSize, 10);

/** An invalid parameter falls back to its default. */
const listSearchSchema = z.object({
  page: z.catch(z.coerce.number().check(z.gte(1), z.refine(Number.isInteger)), 1),
  size: z.catch(z.pipe(z.coerce.number(), pageSize), () => preferredPageSize.get()),
  order: z.catch(z.enum(['asc', 'desc']), 'asc'),
  search: z.catch(z.string(), ''),
});

export interface ListState<Sort extends string = string> {
  page: number;
  size: number;
  sorting: Sorting<Sort> | undefined;
  search: string;
  /** The filters in force, by name, as the URL has them. */
  filters: Record<string, string>;
}

export function readListState<Row extends ListRow, Sort extends string, Filter extends object>(
  list: List<Row, Sort, Filter>,
  url: Search,
): ListState<Sort> {
  const { page, size, order, search } = listSearchSchema.parse(url);
  const sort = list.columns.find(({ sortKey }) => sortKey && sortKey === url.sort)?.sortKey;
  const filters = list.filters.flatMap(({ name, read }) => {
    const text = url[name];
    return text && read(text) ? [[name, text] as const] : [];
  });
  return {
    page: Math.min(page, HIGHEST_PAGE),
    size,
    sorting: sort && { sort, order },
    search,
    filters: Object.fromEntries(filters),
  };
}

export function toListParams<Row extends ListRow, Sort extends string, Filter extends object>(
  list: List<Row, Sort, Filter>,
  { page, size, sorting, search, filters }: ListState<Sort>,
): ListParams<Sort, Filter> {
  return {
    limit: size,
    offset: (page - 1) * size,
    ...sorting,
    search: search || undefined,
    filter: list.filters.reduce<Partial<Filter>>(
      (filter, { name, read }) => ({ ...filter, ...read(filters[name] ?? '') }),
      {},
    ),
  };
}

export function prefetchList<Row extends ListRow, Sort extends string, Filter extends object>(
  queryClient: QueryClient,
  list: List<Row, Sort, Filter>,
  url: Search,
) {
  return prefetchPage(queryClient, list.query(toListParams(list, readListState(list, url))));
}
