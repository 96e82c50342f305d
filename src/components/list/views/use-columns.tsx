import { useMemo } from 'react';

import { withCell } from '../cells';
import type { List, ListRow } from '../list';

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
        .map(withCell),
    [chosen, list],
  );

  return {
    shown,
    ids: shown.map(({ id }) => id),
    /** With no ids, the usual columns come back. */
    choose: (columns: string[] | undefined) => stored.set({ ...stored.get(), columns }),
  };
}
