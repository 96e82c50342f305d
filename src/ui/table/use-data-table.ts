import {
  type ColumnDef,
  columnVisibilityFeature,
  type ColumnVisibilityState,
  functionalUpdate,
  type RowData,
  rowSelectionFeature,
  type RowSelectionState,
  rowSortingFeature,
  tableFeatures,
  useTable,
} from '@tanstack/react-table';
import { useMemo } from 'react';

import type { Column, Sorting } from './column';

declare module '@tanstack/react-table' {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars, @typescript-eslint/no-empty-object-type -- declaration merging
  interface ColumnMeta<TFeatures, TData, TValue> extends Column<TData, string> {}
}

const features = tableFeatures({ columnVisibilityFeature, rowSelectionFeature, rowSortingFeature });

export type Features = typeof features;

const NO_STATE = {};
const NO_ROWS: never[] = [];

export interface DataTableOptions<Row> {
  columns: Column<Row, string>[];
  rows: Row[] | undefined;
  /** Without it, rows are identified by position. */
  rowId?: (row: Row) => string;
  sorting?: Sorting;
  onSort?: (sorting: Sorting | undefined) => void;
  /** The selected ids, which may include rows of other pages. With it, rows get checkboxes. */
  selection?: RowSelectionState;
  onSelect?: (selection: RowSelectionState) => void;
  visibility?: ColumnVisibilityState;
  onVisibility?: (visibility: ColumnVisibilityState) => void;
}

const toColumnDef = <Row extends RowData>(
  column: Column<Row, string>,
): ColumnDef<Features, Row> => ({
  id: column.id,
  accessorFn: (row) => column.value?.(row),
  enableSorting: Boolean(column.sortKey),
  enableHiding: !column.isPrimary,
  meta: column,
});

/** A TanStack table over one page of rows. The server sorts and pages. */
export function useDataTable<Row extends RowData>(options: DataTableOptions<Row>) {
  const { columns, rowId, sorting, selection = NO_STATE, visibility = NO_STATE } = options;
  const rows = options.rows ?? NO_ROWS;

  const sortedId = sorting && columns.find(({ sortKey }) => sortKey === sorting.sort)?.id;
  const desc = sorting?.order === 'desc';
  const sortingState = useMemo(() => (sortedId ? [{ id: sortedId, desc }] : []), [desc, sortedId]);

  return useTable({
    features,
    data: rows,
    columns: useMemo(() => columns.map(toColumnDef), [columns]),
    // A server that sends no ids may send identical rows.
    getRowId: rowId && new Set(rows.map(rowId)).size === rows.length ? rowId : undefined,
    manualSorting: true,
    enableMultiSort: false,
    sortDescFirst: false,
    enableRowSelection: Boolean(options.selection),
    state: { sorting: sortingState, rowSelection: selection, columnVisibility: visibility },
    onSortingChange(update) {
      const [next] = functionalUpdate(update, sortingState);
      const sort = columns.find(({ id }) => id === next?.id)?.sortKey;
      options.onSort?.(sort ? { sort, order: next?.desc ? 'desc' : 'asc' } : undefined);
    },
    onRowSelectionChange: (update) => options.onSelect?.(functionalUpdate(update, selection)),
    onColumnVisibilityChange: (update) =>
      options.onVisibility?.(functionalUpdate(update, visibility)),
  });
}

export type Table<Row extends RowData> = ReturnType<typeof useDataTable<Row>>;
