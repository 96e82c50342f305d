import { useQueryClient } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useServerHas } from '@/api/known-abilities';
import { titleOfFailure } from '@/i18n/describe-failure';
import { markShown } from '@/lib/failure';
import { mayOpen } from '@/session/access';
import { useCurrentUser } from '@/session/current-user';
import { onDemand } from '@/ui/feedback/on-demand';
import { toastFailure, toastSuccess } from '@/ui/feedback/toast';

import type { Action, ActionText, DirectAction, Question } from './action';

type Opened<Row> = Exclude<Action<Row>, { linkTo: unknown }>;

const QuestionDialog = onDemand(() => import('./question-dialog'));

/**
 * Starts actions, and renders the dialog of the one that is open. `latest` gives that dialog the
 * row's current data. By default it keeps the row that it was opened with.
 */
export function useActions<Row>(
  actions: Action<Row>[],
  nameOf: (row: Row) => string,
  latest = (row: Row) => row,
) {
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  const navigate = useNavigate();
  const has = useServerHas();
  const user = useCurrentUser();
  const [opened, setOpened] = useState<{ action: Opened<Row>; row: Row }>();
  const close = () => setOpened(undefined);
  const translate = (text: ActionText<Row>, row: Row) =>
    typeof text === 'string' ? t(text, { name: nameOf(row) }) : text(row);

  async function perform({ run, done, leavesTo }: DirectAction<Row>, row: Row, reason = '') {
    // Leave first, or the refetch would ask for the record that was just removed.
    const onSuccess = leavesTo && (() => navigate({ ...leavesTo, ignoreBlocker: true }));
    await run(row, { queryClient, reason, onSuccess });
    if (done) toastSuccess(translate(done, row));
  }

  async function start(action: Action<Row>, row: Row, asksFirst = false) {
    const blockedBy = action.blockedBy?.(row);
    // Keyboard and touch users cannot see the button's tooltip.
    if (blockedBy) return toastFailure(t(blockedBy));
    if ('linkTo' in action) return navigate(action.linkTo(row));
    if ('Dialog' in action || action.question || action.warning?.(row))
      return setOpened({ action, row });
    // A key is easily pressed by mistake, so a write that cannot be undone then asks first.
    if (asksFirst && action.needs && !action.bulk?.undo) return setOpened({ action, row });
    try {
      await perform(action, row);
    } catch (failure) {
      markShown(failure);
      toastFailure(titleOfFailure(failure, action.failed && t(action.failed)), failure);
    }
  }

  function renderDialog(action: Opened<Row>, row: Row) {
    if ('Dialog' in action) return <action.Dialog row={row} onClose={close} />;
    const { label, failed } = action;
    const question: Question<Row> = action.question ?? { text: nameOf, isHarmless: true };
    const warning = action.warning?.(row);
    const blockedBy = (question.blockedBy ?? action.blockedBy)?.(row);
    return (
      <QuestionDialog
        title={translate(question.title ?? label, row)}
        confirmLabel={t(question.confirm ?? label)}
        cancelLabel={t(question.cancel ?? 'app.global.back')}
        failureTitle={failed && t(failed)}
        blockedBy={blockedBy && t(blockedBy)}
        warning={warning && t(warning)}
        asksReason={question.asksReason}
        isHarmless={question.isHarmless}
        onConfirm={(reason) => perform(action, row, reason)}
        onClose={close}
      >
        {translate(question.text, row)}
      </QuestionDialog>
    );
  }

  return {
    offeredFor: (row: Row) =>
      actions
        .filter(({ needs, isOffered }) => has(needs) && (!isOffered || isOffered(row)))
        .filter((action) => !('linkTo' in action) || mayOpen(user, action.linkTo(row).to ?? ''))
        .map((action) => ({
          label: t(action.label),
          icon: action.icon,
          tone: action.tone,
          key: action.key,
          isRare: action.isRare,
          button: {
            blockedBy: action.blockedBy?.(row),
            onStart: (options?: { asksFirst: boolean }) => start(action, row, options?.asksFirst),
            onPointerEnter: 'Dialog' in action ? action.Dialog.preload : QuestionDialog.preload,
          },
        })),
    dialog: opened && renderDialog(opened.action, latest(opened.row)),
  };
}

export type OfferedAction = ReturnType<ReturnType<typeof useActions>['offeredFor']>[number];
