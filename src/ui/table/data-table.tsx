import type { Column, RowData } from '@tanstack/react-table';
import { t } from 'i18next';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useDeferredValue } from 'react';

import { EmptyState } from '../feedback/empty-state';
import { VisuallyHidden } from '../values/text';
import { isFilled } from './column';
import { phoneSlotsOf } from './phone-slots';
import styles from './table.module.css';
import { type RowOptions, TableRow } from './table-row';
import { type DataTableOptions, type Features, type Table, useDataTable } from './use-data-table';

const ARIA_SORT = { asc: 'ascending', desc: 'descending' } as const;

const SCREENFUL = 25;
const ROW_REM = 2.5;

/** Draws the top of a new page first. Drawing all 100 rows at once makes paging twice as slow. */
function useRowsToDraw<Row extends { id: string }>(rows: Row[]) {
  const earlierIds = new Set(useDeferredValue(rows).map(({ id }) => id));
  return rows.some(({ id }) => earlierIds.has(id)) ? rows : rows.slice(0, SCREENFUL);
}

interface ViewOptions<Row> extends RowOptions<Row> {
  label: string;
  /** A longer table scrolls below its header. */
  maxHeight?: string;
  /** On a phone each row is a card with its main cells. Defaults to whether rows have a page. */
  hasCards?: boolean;
}

export interface DataTableProps<Row> extends DataTableOptions<Row>, ViewOptions<Row> {
  /** Shows in place of a table that has no rows. */
  emptyText?: string;
}

export function DataTable<Row extends RowData>({ emptyText, ...props }: DataTableProps<Row>) {
  const table = useDataTable(props);
  if (emptyText && !props.rows?.length) return <EmptyState title={emptyText} />;
  return <TableView table={table} {...props} />;
}

/** Renders a table from `useDataTable`, for a caller that also needs the table for its tools. */
export function TableView<Row extends RowData>({
  table,
  label,
  maxHeight,
  rowLink,
  rowName,
  hasCards = Boolean(rowLink),
}: ViewOptions<Row> & { table: Table<Row> }) {
  const { rows } = table.getRowModel();
  const drawnRows = useRowsToDraw(rows);
  const paddingBottom = `${(rows.length - drawnRows.length) * ROW_REM}rem`;
  const records = rows.map(({ original }) => original);
  const columns = table
    .getVisibleLeafColumns()
    .filter(({ columnDef: { meta } }) => meta && isFilled(meta, records));
  const metas = columns.flatMap(({ columnDef }) => columnDef.meta ?? []);
  const slots = hasCards ? phoneSlotsOf(metas) : undefined;

  const selectAll = table.options.enableRowSelection && (
    <th scope="col" data-layout="narrow" data-slot="check">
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
    // Focusable, so that the keyboard can scroll a table that has no links.
    <div
      className={styles.table}
      data-cards={hasCards || undefined}
      style={{ maxHeight, paddingBottom }}
      tabIndex={rowLink ? undefined : 0}
    >
      <table aria-label={label}>
        <thead>
          <tr>
            {selectAll}
            {columns.map((column) => (
              <HeaderCell key={column.id} column={column} />
            ))}
          </tr>
        </thead>
        <tbody>
          {drawnRows.map((row) => (
            <TableRow
              key={row.id}
              row={row}
              columns={metas}
              slots={slots}
              rowLink={rowLink}
              rowName={rowName}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function HeaderCell<Row extends RowData>({ column }: { column: Column<Features, Row> }) {
  const { header, heading, layout } = column.columnDef.meta ?? {};
  const order = column.getIsSorted();
  const name = heading ?? (header && t(header));
  const text =
    layout === 'narrow' || layout === 'actions' ? <VisuallyHidden>{name}</VisuallyHidden> : name;

  return (
    <th scope="col" data-layout={layout} aria-sort={order ? ARIA_SORT[order] : undefined}>
      {column.getCanSort() ? (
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
