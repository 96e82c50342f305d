import { useRouter } from '@tanstack/react-router';
import { useEffect, useEffectEvent } from 'react';

import type { Paging } from '@/api/lists/criteria';
import { rowLinks } from '@/ui/table/use-row-keys';

import type { Selection } from './bulk/use-selection';
import type { ListRow } from './list';
import { type Stop, trail } from './trail';
import type { ListPartProps } from './use-list';

/**
 * Remembers where in the list a record was opened. On return from it, focuses its row, or deselects
 * it if it is no longer in the list.
 */
export function useReturnToRow<Row extends ListRow, Sort extends string, Filter extends object>(
  { list, state, query, readPage }: ListPartProps<Row, Sort, Filter>['active'],
  selection: Selection<Row>,
) {
  const router = useRouter();
  const rows = query.data?.data ?? [];
  const place = JSON.stringify(state);

  const stopsOf = (page: Row[]) =>
    page.flatMap((row): Stop | [] => {
      const link = list.rowLink?.(row);
      return link ? { id: row.id, link, path: router.buildLocation(link).pathname } : [];
    });

  const rememberOpened = useEffectEvent((pathname: string) => {
    const stops = stopsOf(rows);
    // Several rows may lead to one page, and the focused one is then meant.
    const focused = rowLinks().findIndex((link) =>
      link.closest('tr')?.matches(':focus-within, :hover'),
    );
    const current =
      stops[focused]?.path === pathname
        ? focused
        : stops.findIndex(({ path }) => path === pathname);
    const opened = stops[current];
    list.lastOpened.set(opened && { id: opened.id, place });
    if (!opened || !query.data || query.isPlaceholderData) return trail.set(undefined);
    const { offset, totalCount, isOpenEnded } = query.data.pagination;
    const read = async (paging: Paging) => stopsOf((await readPage(paging)).data);
    trail.set({ stops, current, offset, totalCount, isOpenEnded, read });
  });
  useEffect(
    () =>
      router.subscribe(
        'onBeforeNavigate',
        ({ pathChanged, toLocation }) => pathChanged && rememberOpened(toLocation.pathname),
      ),
    [router],
  );

  const returnToRow = useEffectEvent(() => {
    const opened = list.lastOpened.get();
    list.lastOpened.set(undefined);
    if (opened?.place !== place) return;
    const position = rows.findIndex(({ id }) => id === opened.id);
    if (position === -1) selection.keep((id) => id !== opened.id);
    else if (document.activeElement === document.body)
      rowLinks()[position]?.focus({ preventScroll: true });
  });
  const isFresh = query.isSuccess && !query.isFetching;
  useEffect(() => {
    if (isFresh) returnToRow();
  }, [isFresh]);
}
