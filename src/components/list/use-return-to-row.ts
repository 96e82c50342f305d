import { useRouter } from '@tanstack/react-router';
import { useEffect, useEffectEvent } from 'react';

import { rowLinks } from '@/ui/table/use-row-keys';

import type { Selection } from './bulk/use-selection';
import type { ListRow } from './list';
import type { ListPartProps } from './use-list';

/** On return from a record, focuses its row, or deselects it if it is no longer in the list. */
export function useReturnToRow<Row extends ListRow, Sort extends string, Filter extends object>(
  { list, state, query }: ListPartProps<Row, Sort, Filter>['active'],
  selection: Selection<Row>,
) {
  const router = useRouter();
  const rows = query.data?.data ?? [];
  const place = JSON.stringify(state);

  const rememberOpened = useEffectEvent((pathname: string) => {
    const opened = rows.find(
      (row) => list.rowLink && router.buildLocation(list.rowLink(row)).pathname === pathname,
    );
    list.lastOpened.set(opened && { id: opened.id, place });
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
