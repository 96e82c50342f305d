import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { useCallback, useEffect, useMemo } from 'react';

import type { Search } from '@/lib/urls';
import { countPages } from '@/ui/table/paging';

import type { List, ListRow } from './list';
import { readListState, toListParams } from './list-state';

type ChangeList = (changes: Search, options?: { replace?: boolean }) => void;

export const pageParam = (page: number) => (page > 1 ? String(page) : undefined);

/** A list's state, which lives in the URL, and the page of rows that it asks for. */
export function useList<Row extends ListRow, Sort extends string, Filter extends object>(
  list: List<Row, Sort, Filter>,
) {
  const navigate = useNavigate();
  const url: Search = useSearch({ strict: false });
  const state = useMemo(() => readListState(list, url), [list, url]);
  const query = useQuery({
    ...list.query(toListParams(list, state)),
    placeholderData: keepPreviousData,
  });

  /** Any change but one of page starts again from the first page. */
  const change: ChangeList = useCallback(
    (changes, options) =>
      void navigate({
        to: '.',
        search: (current) => ({ ...current, page: undefined, ...changes }),
        resetScroll: changes.page !== undefined,
        ...options,
      }),
    [navigate],
  );

  const totalCount = query.isPlaceholderData ? undefined : query.data?.pagination?.totalCount;
  const lastPage = totalCount === undefined ? Infinity : countPages(totalCount, state.size);
  const isPastEnd = state.page > lastPage;
  useEffect(() => {
    if (isPastEnd) change({ page: pageParam(lastPage) }, { replace: true });
  }, [change, isPastEnd, lastPage]);

  return { state, query, change, isPastEnd };
}
