import type { Column } from '@/ui/table/column';

import type { RowAction } from './action';
import { ActionButton } from './action-button';
import { useActions } from './use-actions';

/**
 * A table's last column, with each row's buttons, and the dialog that they open. Render the dialog
 * outside the table: its write may take the row away, or a colleague's may.
 */
export function useRowActions<Row>(actions: RowAction<Row>[], nameOf: (row: Row) => string) {
  const { offeredFor, renderDialog } = useActions(actions, nameOf);

  const column: Column<Row> = {
    id: 'actions',
    header: 'app.global.actions',
    layout: 'actions',
    // By position, so that the focus stays where Disable turns into Enable.
    cell: (row) =>
      offeredFor(row).map(({ label, button }, position) => (
        <ActionButton
          key={position}
          size="2xs"
          ms="1.5"
          aria-label={`${label}: ${nameOf(row)}`}
          {...button}
        >
          {label}
        </ActionButton>
      )),
  };

  return { column, dialog: renderDialog() };
}
