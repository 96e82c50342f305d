import { Box, VisuallyHidden } from '@chakra-ui/react';
import type { LinkOptions } from '@tanstack/react-router';
import {
  functionalUpdate,
  type RowData,
  rowSortingFeature,
  tableFeatures,
  useTable,
} from '@tanstack/react-table';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';

import type { Column, Sorting } from './column';
import { TableRow } from './table-row';
import { tableStyles } from './table-styles';

const features = tableFeatures({ rowSortingFeature });

const ARIA_SORT = { asc: 'ascending', desc: 'descending' } as const;

interface DataTableProps<Row> {
  label: string;
  columns: Column<Row, string>[];
  rows: Row[];
  /** Without it, rows are known by their position. */
  rowId?: (row: Row) => string;
  rowLink?: (row: Row) => LinkOptions;
  sorting?: Sorting;
  onSort?: (sorting: Sorting | undefined) => void;
}

/** Shows the rows it is given, in their order: the server sorts and pages. */
export function DataTable<Row extends RowData>({
  label,
  columns,
  rows,
  rowId,
  rowLink,
  sorting,
  onSort,
}: DataTableProps<Row>) {
  const { t } = useTranslation();
  const sortingState = useMemo(
    () => (sorting ? [{ id: sorting.sort, desc: sorting.order === 'desc' }] : []),
    [sorting],
  );
  const table = useTable({
    features,
    data: rows,
    columns: useMemo(
      () =>
        columns.map(({ id, sortKey }) => ({
          id: sortKey ?? id,
          accessorFn: () => id,
          enableSorting: Boolean(sortKey),
        })),
      [columns],
    ),
    getRowId: rowId,
    manualSorting: true,
    enableMultiSort: false,
    sortDescFirst: false,
    state: { sorting: sortingState },
    onSortingChange(update) {
      const [next] = functionalUpdate(update, sortingState);
      onSort?.(next && { sort: next.id, order: next.desc ? 'desc' : 'asc' });
    },
  });

  function renderHeader({ id, header, layout, sortKey }: Column<Row, string>) {
    const column = table.getColumn(sortKey ?? id);
    const order = column?.getIsSorted();
    const text = layout === 'narrow' ? <VisuallyHidden>{t(header)}</VisuallyHidden> : t(header);
    return (
      <th
        key={id}
        scope="col"
        data-layout={layout}
        aria-sort={order ? ARIA_SORT[order] : undefined}
      >
        {column?.getCanSort() ? (
          <button type="button" onClick={column.getToggleSortingHandler()}>
            {text}
            {order && (order === 'asc' ? <ArrowUp /> : <ArrowDown />)}
          </button>
        ) : (
          text
        )}
      </th>
    );
  }

  return (
    // It may scroll sideways, which the keyboard can do only once it has the focus.
    <Box css={tableStyles} tabIndex={rowLink ? undefined : 0}>
      <table aria-label={label}>
        <thead>
          <tr>{columns.map(renderHeader)}</tr>
        </thead>
        <tbody>
          {table.getRowModel().rows.map((row) => (
            <TableRow key={row.id} row={row.original} columns={columns} rowLink={rowLink} />
          ))}
        </tbody>
      </table>
    </Box>
  );
}
