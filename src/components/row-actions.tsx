import { Button, Spinner } from '@chakra-ui/react';
import { type QueryClient, useQueryClient } from '@tanstack/react-query';
import { type ComponentType, useState } from 'react';
import { useTranslation } from 'react-i18next';

import type { TextKey } from '@/i18n/texts';
import { onDemand } from '@/ui/on-demand';
import type { Column } from '@/ui/table/column';
import { toastFailure, toastSuccess } from '@/ui/toast';

const ConfirmDialog = onDemand(async () => ({
  default: (await import('@/ui/dialog/confirm-dialog')).ConfirmDialog,
}));

export interface RowDialogProps<Row> {
  row: Row;
  onClose: () => void;
}

interface Write<Row> {
  run: (queryClient: QueryClient, row: Row) => Promise<unknown>;
  /** The toast after it. It gets the row's `name`, as the question does. */
  done?: TextKey;
  /** For what cannot be undone. */
  question?: TextKey;
  isHarmless?: boolean;
}

export type RowAction<Row> = {
  label: TextKey;
  isOffered?: (row: Row) => boolean;
  /** Why it cannot run on a row that offers it. */
  blockedBy?: (row: Row) => TextKey | undefined;
} & (Write<Row> | { Dialog: ComponentType<RowDialogProps<Row>> });

/**
 * A table's last column, with each row's buttons, and the dialog that they open. Render the dialog
 * outside the table: its write may take the row away, or a colleague's may.
 */
export function useRowActions<Row>(actions: RowAction<Row>[], nameOf: (row: Row) => string) {
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  const [opened, setOpened] = useState<{ action: RowAction<Row>; row: Row }>();
  const close = () => setOpened(undefined);
  const announce = (action: Write<Row>, row: Row) =>
    action.done && toastSuccess(t(action.done, { name: nameOf(row) }));

  async function start(action: RowAction<Row>, row: Row) {
    if ('Dialog' in action || action.question) return setOpened({ action, row });
    await action.run(queryClient, row);
    announce(action, row);
  }

  const column: Column<Row> = {
    id: 'actions',
    header: 'app.global.actions',
    layout: 'actions',
    cell: (row) =>
      actions
        .filter(({ isOffered }) => isOffered?.(row) ?? true)
        // By position, so that the focus stays where Disable turns into Enable.
        .map((action, position) => (
          <ActionButton
            key={position}
            label={action.label}
            rowName={nameOf(row)}
            blockedBy={action.blockedBy?.(row)}
            onStart={() => start(action, row)}
          />
        )),
  };

  function renderDialog({ action, row }: NonNullable<typeof opened>) {
    if ('Dialog' in action) return <action.Dialog row={row} onClose={close} />;
    return (
      <ConfirmDialog
        title={t(action.label)}
        confirmLabel={t(action.label)}
        cancelLabel={t('app.global.back')}
        isHarmless={action.isHarmless}
        onConfirm={() => action.run(queryClient, row)}
        onConfirmed={() => announce(action, row)}
        onClose={close}
      >
        {action.question && t(action.question, { name: nameOf(row) })}
      </ConfirmDialog>
    );
  }

  return { column, dialog: opened && renderDialog(opened) };
}

interface ActionButtonProps {
  label: TextKey;
  rowName: string;
  blockedBy: TextKey | undefined;
  onStart: () => Promise<void>;
}

function ActionButton({ label, rowName, blockedBy, onStart }: ActionButtonProps) {
  const { t } = useTranslation();
  const [isRunning, setRunning] = useState(false);
  const isOff = isRunning || Boolean(blockedBy);

  function start(clicks: number) {
    // A tooltip is no use to a keyboard or a finger.
    if (blockedBy) return toastFailure(t(blockedBy));
    // The second click of a double click may land on the action that took this one's place.
    if (isRunning || clicks > 1) return;
    setRunning(true);
    // A failure has its toast.
    void onStart()
      .catch(() => undefined)
      .finally(() => setRunning(false));
  }

  return (
    <Button
      size="2xs"
      ms="1.5"
      aria-label={`${t(label)}: ${rowName}`}
      aria-disabled={isOff}
      title={blockedBy && t(blockedBy)}
      onClick={(event) => start(event.detail)}
    >
      {isRunning && <Spinner size="xs" />}
      {t(label)}
    </Button>
  );
}
