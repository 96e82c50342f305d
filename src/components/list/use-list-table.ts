import { useMemo } from 'react';

import { keyOf } from '@/lib/objects';
import { useDataTable } from '@/ui/table/use-data-table';

import { useRowActions } from '../actions/row-actions';
import { useSelection } from './bulk/use-selection';
import { withCell } from './cells';
import type { ListColumn, ListRow } from './list';
import { usePreview } from './preview/use-preview';
import { type ListPartProps, pageParams } from './use-list';

/** A list's table, with its state kept in the URL and in the user's preferences. */
export function useListTable<Row extends ListRow, Sort extends string, Filter extends object>({
  list,
  state,
  query,
  url,
  change,
}: ListPartProps<Row, Sort, Filter>['active']) {
  const rows = query.data?.data;
  const selection = useSelection(list.selection, rows);
  const actions = useRowActions(list.rowActions ?? [], list.rowName);
  const preview = usePreview(list, rows);
  const hasPreviewButton = !list.rowLink && !list.columns.some(({ expansion }) => expansion);

  // The URL's columns win over the user's stored choice, which wins over the defaults.
  const [preferences, stored] = list.usePreferences();
  const chosen = url.columns ?? preferences.columns?.join();
  const { visibility, columns } = useMemo(() => {
    const isChosen = ({ id, isPrimary, isOptional }: ListColumn<Row, Sort>) =>
      isPrimary ?? chosen?.split(',').includes(id) ?? !isOptional;
    const hidden = list.columns.filter((column) => !isChosen(column));
    return {
      visibility: Object.fromEntries(list.columns.map((column) => [column.id, isChosen(column)])),
      columns: list.columns.map((column) => withCell(column, hidden)),
    };
  }, [chosen, list]);

  function storeColumns(ids: string[] | undefined) {
    stored.set({ ...stored.get(), columns: ids });
    change({ columns: undefined, ...pageParams(state.page, state.size) }, { replace: true });
  }

  const table = useDataTable({
    columns: [
      ...columns,
      ...(list.rowActions ? [actions.column] : []),
      ...(hasPreviewButton ? [preview.column] : []),
    ],
    rows,
    rowId: keyOf,
    sorting: state.sorting,
    onSort: (sorting) => change({ sort: sorting?.sort, order: sorting?.order }),
    selection: rows?.every(({ id }) => id !== undefined) ? selection.ids : undefined,
    onSelect: selection.setIds,
    visibility,
    onVisibility: (next) => storeColumns(Object.keys(next).filter((id) => next[id])),
  });

  return {
    table,
    selection,
    preview,
    dialog: actions.dialog,
    shownColumns: list.columns.filter(({ id }) => table.getColumn(id)?.getIsVisible()),
    resetColumns: () => storeColumns(undefined),
  };
}
