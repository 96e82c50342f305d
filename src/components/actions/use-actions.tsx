import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useServerHas } from '@/api/known-abilities';
import { onDemand } from '@/ui/feedback/on-demand';
import { toastSuccess } from '@/ui/feedback/toast';

import type { RowAction, Write } from './action';

const QuestionDialog = onDemand(() => import('./question-dialog'));

/** Starts actions, and holds the dialog of the one that asks first. */
export function useActions<Row>(actions: RowAction<Row>[], nameOf: (row: Row) => string) {
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  const has = useServerHas();
  const [opened, setOpened] = useState<{ action: RowAction<Row>; row: Row }>();
  const close = () => setOpened(undefined);
  const announce = (action: Write<Row>, row: Row) =>
    action.done && toastSuccess(t(action.done, { name: nameOf(row) }));

  async function start(action: RowAction<Row>, row: Row) {
    if ('Dialog' in action || action.question) return setOpened({ action, row });
    await action.run(queryClient, row, '');
    announce(action, row);
  }

  function renderDialog(action: RowAction<Row>, row: Row) {
    if ('Dialog' in action) return <action.Dialog row={row} onClose={close} />;
    return (
      <QuestionDialog
        label={t(action.label)}
        asksReason={action.asksReason}
        isHarmless={action.isHarmless}
        onConfirm={(reason) => action.run(queryClient, row, reason)}
        onConfirmed={() => announce(action, row)}
        onClose={close}
      >
        {action.question && t(action.question, { name: nameOf(row) })}
      </QuestionDialog>
    );
  }

  return {
    offeredFor: (row: Row) =>
      actions
        .filter(({ needs, isOffered }) => has(needs) && (isOffered?.(row) ?? true))
        .map((action) => ({
          label: t(action.label),
          tone: action.tone,
          button: { blockedBy: action.blockedBy?.(row), onStart: () => start(action, row) },
        })),
    /** Given a row, the dialog follows it. Otherwise it keeps the one that it was opened with. */
    renderDialog: (row?: Row) => opened && renderDialog(opened.action, row ?? opened.row),
  };
}
