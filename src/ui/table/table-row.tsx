import { Link, type LinkOptions, useRouter } from '@tanstack/react-router';
import type { Row as TableRowModel, RowData } from '@tanstack/react-table';
import { t } from 'i18next';
import { ChevronRight } from 'lucide-react';
import { type MouseEvent, useEffect, useRef, useState } from 'react';

import { TwoLines } from '../values/text';
import { Dash } from '../values/values';
import type { Column, Slot } from './column';
import styles from './table.module.css';
import type { Features } from './use-data-table';

export interface RowOptions<Row> {
  rowLink?: (row: Row) => LinkOptions;
  /** Labels a row's checkbox. */
  rowName?: (row: Row) => string;
}

interface TableRowProps<Row extends RowData> extends RowOptions<Row> {
  row: TableRowModel<Features, Row>;
  columns: Column<Row, string>[];
  slots: Map<string, Slot> | undefined;
}

export function TableRow<Row extends RowData>({
  row,
  columns,
  slots,
  rowLink,
  rowName,
}: TableRowProps<Row>) {
  const { original } = row;
  const link = rowLink?.(original);
  const handlers = useLinkHandlers(link);

  const [isExpanded, setExpanded] = useState(false);
  const expanded = isExpanded && columns.find(({ expansion }) => expansion)?.expansion?.(original);

  function renderCell(column: Column<Row, string>) {
    const below = column.below?.(original);
    if (!below) return renderValue(column);
    return (
      <TwoLines>
        <span>{renderValue(column)}</span>
        <span data-below title={typeof below === 'string' ? below : undefined}>
          {below}
        </span>
      </TwoLines>
    );
  }

  function renderValue({ cell, expansion, isPrimary }: Column<Row, string>) {
    if (link && isPrimary)
      return (
        <Link {...link} className={styles.rowLink} data-row-link>
          {cell(original)}
        </Link>
      );
    if (!expansion) return cell(original);
    if (!expansion(original)) return <Dash />;
    return (
      <button
        type="button"
        className={styles.expander}
        aria-expanded={isExpanded}
        onClick={() => setExpanded(!isExpanded)}
      >
        <ChevronRight />
        {cell(original)}
      </button>
    );
  }

  return (
    <>
      <tr {...handlers}>
        {row.getCanSelect() && (
          <td data-layout="narrow" data-slot="check">
            <label className={styles.check}>
              <input
                type="checkbox"
                aria-label={t('app.global.select_row', { name: rowName?.(original) })}
                checked={row.getIsSelected()}
                onChange={row.getToggleSelectedHandler()}
              />
            </label>
          </td>
        )}
        {columns.map((column) => (
          <td key={column.id} data-layout={column.layout} data-slot={slots?.get(column.id)}>
            {renderCell(column)}
          </td>
        ))}
      </tr>
      {expanded && (
        <tr>
          <td className={styles.expansion} colSpan={columns.length + Number(row.getCanSelect())}>
            {expanded}
          </td>
        </tr>
      )}
    </>
  );
}

/** Makes a whole row act as its link. A link stretched over it would stop text being selected. */
function useLinkHandlers(link: LinkOptions | undefined) {
  const router = useRouter();
  const preloadTimer = useRef<number>(undefined);
  const cancelPreload = () => clearTimeout(preloadTimer.current);
  useEffect(() => cancelPreload, []);
  if (!link) return {};

  const follow = (event: MouseEvent) => {
    const isOnControl =
      event.target instanceof Element && event.target.closest('a, button, label, input');
    if (isOnControl || event.button > 1) return;
    if (event.button === 1 || event.ctrlKey || event.metaKey) {
      window.open(router.buildLocation(link).publicHref, '_blank', 'noopener');
    } else if (!window.getSelection()?.toString()) void router.navigate(link);
  };

  return {
    'data-link': '',
    onClick: follow,
    onAuxClick: follow,
    // The middle button would start to scroll instead.
    onMouseDown: (event: MouseEvent) => event.button === 1 && event.preventDefault(),
    onMouseLeave: cancelPreload,
    onMouseEnter() {
      preloadTimer.current = window.setTimeout(
        () => void router.preloadRoute(link),
        router.options.defaultPreloadDelay,
      );
    },
  };
}
