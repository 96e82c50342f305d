import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import { useRouter, useSearch } from '@tanstack/react-router';
import { useCallback, useEffect, useMemo, useState } from 'react';

import { useServerHas } from '@/api/known-abilities';
import type { Paging } from '@/api/lists/criteria';
import { readAll } from '@/api/lists/read-all';
import { operationAt } from '@/api/operations';
import { prefetch, reread } from '@/api/prefetch';
import { serverChanged } from '@/api/send';
import { isUnsupported, lacksOperation } from '@/lib/failure';
import type { Search } from '@/lib/urls';
import { afterPaint } from '@/ui/hooks/use-is-painted';
import { countPages } from '@/ui/table/paging';

import type { List, ListRow } from './list';
import { readListState, toListParams } from './list-state';

/** A page number goes into the URL with its size, so that a shared link shows the same rows. */
export const pageParams = (page: number, size: number): Search =>
  page > 1 ? { page: String(page), size: String(size) } : {};

/** Reads a list's state from the URL, and queries that page of rows. */
export function useList<Row extends ListRow, Sort extends string, Filter extends object>(
  list: List<Row, Sort, Filter>,
) {
  const router = useRouter();
  const [pathname] = useState(router.state.location.pathname);
  const queryClient = useQueryClient();
  const url: Search = useSearch({ strict: false });
  const state = useMemo(() => readListState(list, url), [list, url]);
  const options = list.query(toListParams(list, state));
  const query = useQuery({ ...options, placeholderData: keepPreviousData });
  const has = useServerHas();
  const operation = operationAt('GET', String(options.queryKey[0])).id;
  const isNarrowed =
    Boolean(state.search || state.sorting) || Object.keys(state.filters).length > 0;

  /** Updates the URL and returns to page 1. Changing filters, sort or columns leaves a saved view. */
  const change = useCallback(
    (changes: Search, options?: { replace?: boolean }) => {
      // Ignore a debounced search that fires after the user has navigated away.
      if (router.state.location.pathname !== pathname) return;
      const staysInView = Object.keys(changes).every((name) =>
        ['page', 'size', 'search'].includes(name),
      );
      void router.navigate({
        to: '.',
        search: (current) => ({
          ...current,
          page: undefined,
          view: staysInView ? current.view : undefined,
          ...changes,
        }),
        resetScroll: changes.page !== undefined && !options?.replace,
        ...options,
      });
    },
    [pathname, router],
  );
  const noFilters: Search = Object.fromEntries(list.filters.map(({ name }) => [name, undefined]));

  const totalCount = query.isPlaceholderData ? undefined : query.data?.pagination?.totalCount;
  const lastPage = totalCount === undefined ? undefined : countPages(totalCount, state.size);
  useEffect(() => {
    if (lastPage === undefined || state.page === lastPage) return undefined;
    if (state.page > lastPage) return change(pageParams(lastPage, state.size), { replace: true });
    const next = list.query(toListParams(list, { ...state, page: state.page + 1 }));
    return afterPaint(() => prefetch(queryClient, next));
  }, [change, lastPage, list, queryClient, state]);

  /** Reads any of the matching rows from the server. They bypass the cache, and are not kept in it. */
  const readPage = (paging: Paging) =>
    reread(queryClient, { ...list.query({ ...toListParams(list, state), ...paging }), gcTime: 0 });

  function readMatches() {
    serverChanged.set(undefined);
    return readAll(readPage);
  }

  return {
    list,
    readPage,
    readMatches,
    state,
    query,
    totalCount,
    change,
    noFilters,
    url,
    /** The server cannot give this list at all, so its tools are of no use. */
    isWithheld: lacksOperation(query.error) || (isUnsupported(query.error) && !isNarrowed),
    isSearchedLocally: Boolean(state.search) && query.isSuccess && !has(`${operation}.search`),
    isPastEnd: state.page > (lastPage ?? Infinity),
  };
}

/** The props of each part of the list page. */
export interface ListPartProps<Row extends ListRow, Sort extends string, Filter extends object> {
  active: ReturnType<typeof useList<Row, Sort, Filter>>;
}
