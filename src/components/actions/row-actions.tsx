import type { Column } from '@/ui/table/column';

import type { Action } from './action';
import { ActionButton } from './action-button';
import { useActions } from './use-actions';

/**
 * A table's last column, with each row's buttons, and the dialog that they open. Render the dialog
 * outside the table, because the row may leave the list while it is open.
 */
export function useRowActions<Row>(
  actions: Action<Row>[],
  nameOf: (row: Row) => string,
  latest?: (row: Row) => Row,
) {
  const { offeredFor, dialog } = useActions(actions, nameOf, latest);

  const column: Column<Row> = {
    id: 'actions',
    header: 'app.global.actions',
    layout: 'actions',
    // Keyed by position, so that the focus stays where Disable turns into Enable.
    cell: (row) =>
      offeredFor(row).map(({ label, button }, position) => (
        <ActionButton
          key={position}
          isSmall
          isTrailing
          aria-label={`${label}: ${nameOf(row)}`}
          {...button}
        >
          {label}
        </ActionButton>
      )),
  };

  return { column, dialog };
}
