import { Link, type LinkOptions, useRouter } from '@tanstack/react-router';
import { type MouseEvent, useEffect, useRef } from 'react';

import type { Column } from './column';

interface TableRowProps<Row> {
  row: Row;
  columns: Column<Row, string>[];
  rowLink?: (row: Row) => LinkOptions;
}

export function TableRow<Row>({ row, columns, rowLink }: TableRowProps<Row>) {
  const link = rowLink?.(row);
  const handlers = useLinkHandlers(link);
  return (
    <tr {...handlers}>
      {columns.map(({ id, cell, layout, isPrimary }) => (
        <td key={id} data-layout={layout}>
          {link && isPrimary ? (
            <Link {...link} className="row-link">
              {cell(row)}
            </Link>
          ) : (
            cell(row)
          )}
        </td>
      ))}
    </tr>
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
    if (isOnControl || event.button > 1 || window.getSelection()?.toString()) return;
    if (event.button === 1 || event.ctrlKey || event.metaKey) {
      window.open(router.buildLocation(link).publicHref, '_blank', 'noopener');
    } else void router.navigate(link);
  };

  return {
    'data-link': '',
    onClick: follow,
    onAuxClick: follow,
    onMouseLeave: cancelPreload,
    onMouseEnter() {
      preloadTimer.current = window.setTimeout(
        () => void router.preloadRoute(link),
        router.options.defaultPreloadDelay,
      );
    },
  };
}
