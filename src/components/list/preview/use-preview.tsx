import { t } from 'i18next';
import { PanelRight } from 'lucide-react';
import { useState } from 'react';

import { keyOf } from '@/lib/objects';
import { Button } from '@/ui/controls/button';
import { onFirstInput } from '@/ui/feedback/on-demand';
import { focusHome } from '@/ui/hooks/focus';
import { hasModifier, useKeys } from '@/ui/hooks/use-keys';
import type { Column } from '@/ui/table/column';
import { rowLinks } from '@/ui/table/use-row-keys';

import { RecordActions } from '../../actions/record-actions';
import { previewCell } from '../cells';
import type { List, ListRow } from '../list';
import type { PreviewPanelProps } from './preview-panel';

const PreviewPanel = onFirstInput<PreviewPanelProps>(() => import('./preview-panel'));

const focusedPosition = () => rowLinks().findIndex((link) => link === document.activeElement);

/** Space on a row opens its preview, which then follows the arrow keys. */
export function usePreview<Row extends ListRow, Sort extends string, Filter extends object>(
  list: List<Row, Sort, Filter>,
  rows: Row[] = [],
) {
  const [opened, setOpened] = useState<{ row: Row; position: number }>();
  // Found by identity, so that a list that changes never puts another record under an open dialog.
  const latest = opened && rows.find((row) => keyOf(row) === keyOf(opened.row));
  const isOpened = (row: Row | undefined) => row !== undefined && row === latest;

  function show(position: number) {
    const row = rows[position];
    if (row) setOpened({ row, position });
  }

  function close() {
    setOpened(undefined);
    const position = latest ? rows.indexOf(latest) : (opened?.position ?? 0);
    (rowLinks()[position] ?? rowLinks().at(-1) ?? focusHome())?.focus({ preventScroll: true });
  }

  useKeys((event) => {
    if (hasModifier(event)) return;
    if (event.key === 'Escape' && opened) close();
    // A row without a page has a button, which Space presses by itself.
    if (event.key !== ' ' || !document.activeElement?.matches('a[data-row-link]')) return;
    event.preventDefault();
    if (isOpened(rows[focusedPosition()])) close();
    else show(focusedPosition());
  });

  const column: Column<Row> = {
    id: 'preview',
    header: 'admin.list.preview',
    layout: 'actions',
    slot: 'preview',
    cell: (row) => (
      <Button
        isIcon
        data-row-link
        isSmall
        variant="ghost"
        aria-label={`${t('admin.list.preview')}: ${list.rowName(row)}`}
        aria-expanded={isOpened(row)}
        onClick={() => (isOpened(row) ? close() : show(rows.indexOf(row)))}
      >
        <PanelRight />
      </Button>
    ),
  };

  function renderPanel(row: Row) {
    const name = list.rowName(row);
    const actions = latest ? (list.previewActions ?? list.rowActions ?? []) : [];
    return (
      <PreviewPanel
        key={keyOf(row)}
        name={name}
        link={row.id === undefined ? undefined : list.rowLink?.(row)}
        facts={
          latest &&
          list.columns
            .filter(({ value }) => (value(row) ?? '') !== '')
            .map((own) => ({ header: own.header, value: previewCell(own, row) }))
        }
        actions={<RecordActions record={row} name={name} actions={actions} />}
        onClose={close}
      >
        {latest && list.Preview && <list.Preview row={row} />}
      </PreviewPanel>
    );
  }

  return {
    column,
    panel: opened && renderPanel(latest ?? opened.row),
    /** Where the arrow keys go on from, when the focus is on no row. */
    position: opened && (latest ? rows.indexOf(latest) : opened.position - 0.5),
    follow: (position: number) => opened && show(position),
  };
}
