import { useMemo } from 'react';

import { Clipped, Figure, Time } from '@/ui/values';

import type { CellValue } from '../export/sheet';
import type { List, ListRow } from '../list';

function showValue(value: CellValue) {
  if (value instanceof Date) return <Time value={value.toJSON()} dateOnly />;
  return typeof value === 'number' ? <Figure value={value} /> : <Clipped text={value} />;
}

/** The columns that show: those of the URL's view, else the user's own choice, else the usual. */
export function useColumns<Row extends ListRow, Sort extends string, Filter extends object>(
  list: List<Row, Sort, Filter>,
  fromUrl: string | undefined,
) {
  const [preferences, stored] = list.usePreferences();
  const chosen = fromUrl ?? preferences.columns?.join();

  const shown = useMemo(
    () =>
      list.columns
        .filter(
          ({ id, isPrimary, isOptional }) =>
            isPrimary ?? chosen?.split(',').includes(id) ?? !isOptional,
        )
        .map((column) => ({ cell: (row: Row) => showValue(column.value(row)), ...column })),
    [chosen, list],
  );

  return {
    shown,
    ids: shown.map(({ id }) => id),
    /** With no ids, the usual columns come back. */
    choose: (columns: string[] | undefined) => stored.set({ ...stored.get(), columns }),
  };
}
