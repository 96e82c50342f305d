import { VisuallyHidden } from '@chakra-ui/react';
import {
  functionalUpdate,
  type RowData,
  type RowSelectionState,
  useTable,
} from '@tanstack/react-table';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useDeferredValue, useMemo } from 'react';
import { useTranslation } from 'react-i18next';

import { EmptyState } from '../feedback/empty-state';
import { type Column, filledColumns, type Sorting } from './column';
import styles from './table.module.css';
import { features, type RowOptions, TableRow } from './table-row';

const ARIA_SORT = { asc: 'ascending', desc: 'descending' } as const;
const NO_SELECTION = {};
const SCREENFUL = 25;
const ROW_REM = 2.5;
const NO_ROWS: never[] = [];

export interface DataTableProps<Row> extends RowOptions<Row> {
  label: string;
  rows: Row[];
  /** Shows in place of a table that has no rows. */
  emptyText?: string;
  /** Without it, rows are known by their position. */
  rowId?: (row: Row) => string;
  sorting?: Sorting;
  onSort?: (sorting: Sorting | undefined) => void;
  /** The selected ids, which may include rows of other pages. With it, rows get checkboxes. */
  selection?: RowSelectionState;
  onSelect?: (selection: RowSelectionState) => void;
  /** A longer table scrolls below its header. */
  maxHeight?: string;
}

/** Shows the rows it is given, in their order: the server sorts and pages. */
export function DataTable<Row extends RowData>({
  label,
  rows,
  emptyText,
  rowId,
  sorting,
  onSort,
  selection,
  onSelect,
  maxHeight,
  columns: allColumns,
  ...rowOptions
}: DataTableProps<Row>) {
  const { t } = useTranslation();
  const { rowLink } = rowOptions;
  const columns = useMemo(() => filledColumns(allColumns, rows ?? []), [allColumns, rows]);
  const sortingState = useMemo(
    () => (sorting ? [{ id: sorting.sort, desc: sorting.order === 'desc' }] : []),
    [sorting],
  );
  const rowSelection = selection ?? NO_SELECTION;
  const table = useTable({
    features,
    data: rows ?? NO_ROWS,
    columns: useMemo(
      () =>
        columns.map(({ id, sortKey }) => ({
          id: sortKey ?? id,
          accessorFn: () => id,
          enableSorting: Boolean(sortKey),
        })),
      [columns],
    ),
    // Rows without ids may be alike.
    getRowId: rowId && new Set(rows?.map(rowId)).size === rows?.length ? rowId : undefined,
    manualSorting: true,
    enableMultiSort: false,
    sortDescFirst: false,
    state: { sorting: sortingState, rowSelection },
    onSortingChange(update) {
      const [next] = functionalUpdate(update, sortingState);
      onSort?.(next && { sort: next.id, order: next.desc ? 'desc' : 'asc' });
    },
    onRowSelectionChange: (update) => onSelect?.(functionalUpdate(update, rowSelection)),
  });

  // Of a page of all-new rows, those in view are drawn first, and the rest right after, into room kept for them.
  const earlierRows = useDeferredValue(rows);
  const earlierIds = new Set(rowId && earlierRows?.map(rowId));
  const isNewPage =
    rowId && rows !== earlierRows && !rows?.some((row) => earlierIds.has(rowId(row)));
  const rowsToCome = isNewPage ? Math.max(0, (rows?.length ?? 0) - SCREENFUL) : 0;

  if (emptyText && !rows?.length) return <EmptyState title={emptyText} />;

  function renderHeader({ id, header, layout, sortKey }: Column<Row, string>) {
    const column = table.getColumn(sortKey ?? id);
    const order = column?.getIsSorted();
    const text =
      layout === 'narrow' || layout === 'actions' ? (
        <VisuallyHidden>{t(header)}</VisuallyHidden>
      ) : (
        t(header)
      );
    return (
      <th
        key={id}
        scope="col"
        data-layout={layout}
        aria-sort={order ? ARIA_SORT[order] : undefined}
      >
        {column?.getCanSort() ? (
          <button type="button" className={styles.sort} onClick={column.getToggleSortingHandler()}>
            {text}
            {order && (order === 'asc' ? <ArrowUp /> : <ArrowDown />)}
          </button>
        ) : (
          text
        )}
      </th>
    );
  }

  const selectAll = selection && (
    <th scope="col" data-layout="narrow">
      <label className={styles.check}>
        <input
          type="checkbox"
          aria-label={t('app.global.select_page')}
          checked={table.getIsAllPageRowsSelected()}
          onChange={table.getToggleAllPageRowsSelectedHandler()}
          ref={(box) => {
            if (box) box.indeterminate = !box.checked && table.getIsSomePageRowsSelected();
          }}
        />
      </label>
    </th>
  );

  return (
    // It may scroll sideways, which the keyboard can do only once it has the focus.
    <div
      className={styles.table}
      style={{ maxHeight, paddingBottom: `${rowsToCome * ROW_REM}rem` }}
      tabIndex={rowLink ? undefined : 0}
    >
      <table aria-label={label}>
        <thead>
          <tr>
            {selectAll}
            {columns.map(renderHeader)}
          </tr>
        </thead>
        <tbody>
          {table
            .getRowModel()
            .rows.slice(0, isNewPage ? SCREENFUL : undefined)
            .map((row) => (
              <TableRow
                key={row.id}
                row={row}
                isSelected={selection && row.id in selection}
                columns={columns}
                {...rowOptions}
              />
            ))}
        </tbody>
      </table>
    </div>
  );
}
