import type { RowSelectionState } from '@tanstack/react-table';
import { useEffect, useMemo } from 'react';

import { keyOf } from '@/lib/objects';
import { type Observable, useObservable } from '@/lib/observable';

import type { ListRow } from '../list';

/** The selected rows. They are tracked by id, so they survive sorting, paging and filtering. */
export function useSelection<Row extends ListRow>(
  selection: Observable<Row[]>,
  pageRows: Row[] | undefined,
) {
  const rows = useObservable(selection);

  // Update the selected rows that are on this page with their latest data.
  useEffect(() => {
    if (selection.get().length === 0) return;
    selection.set(selection.get().map((row) => pageRows?.find(({ id }) => id === row.id) ?? row));
  }, [pageRows, selection]);

  return {
    rows,
    ids: useMemo(
      (): RowSelectionState => Object.fromEntries(rows.map((row) => [keyOf(row), true])),
      [rows],
    ),
    setIds: (ids: RowSelectionState) => {
      const known = new Map([...rows, ...(pageRows ?? [])].map((row) => [row.id, row]));
      selection.set([...known.values()].filter((row) => ids[keyOf(row)]));
    },
    keep: (isKept: (id: number) => boolean) =>
      selection.set(selection.get().filter(({ id }) => id !== undefined && isKept(id))),
  };
}

export type Selection<Row extends ListRow> = ReturnType<typeof useSelection<Row>>;
