import { Dialog, Field, Stack, Text } from '@chakra-ui/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useUnsavedChanges } from '@/lib/unsaved';
import { Button } from '@/ui/controls/button';
import { Input } from '@/ui/controls/input';
import { Modal } from '@/ui/dialog/modal';
import { useDismissGuard } from '@/ui/dialog/use-dismiss-guard';
import { Notice } from '@/ui/feedback/notice';
import { ProgressBar } from '@/ui/feedback/progress-bar';

import { LONGEST_REASON } from '../../actions/reason';
import type { Job } from './job';
import { TaskList } from './task-list';
import { type Outcome, useJob } from './use-job';

interface BulkDialogProps {
  job: Job;
  /** After a run, receives the ids of the unfinished rows, which stay selected. */
  onClose: (unfinished?: number[]) => void;
}

/** A bulk action from its preview, through its progress, to each row's result. */
export default function BulkDialog({ job, onClose }: BulkDialogProps) {
  const { t } = useTranslation();
  const [reason, setReason] = useState('');
  const { outcomes, round, waiting, start, stop } = useJob(reason.trim());
  const fitting = job.tasks.filter(({ unfitReason }) => !unfitReason);
  const leftOut = job.tasks.filter(({ unfitReason }) => unfitReason);
  const outOfSight = fitting.filter(({ isOutOfSight }) => isOutOfSight).length;
  const thatAre = (...states: Outcome['state'][]) =>
    fitting.filter(({ id }) => states.some((state) => outcomes[id]?.state === state));
  const [done, unfinished] = [thatAre('done'), thatAre('failed', 'stopped', 'unconfirmed')];
  const close = () => onClose(round && unfinished.map(({ id }) => id));
  const hasInput = !round && reason.trim() !== '';
  const guard = useDismissGuard(hasInput, close);
  useUnsavedChanges(hasInput);

  function renderSummary() {
    if (!round)
      return (
        <Dialog.Description>
          {t('admin.bulk.preview', { fitting: fitting.length, total: job.tasks.length })}
        </Dialog.Description>
      );
    const total = round.tasks.length;
    const unconfirmed = thatAre('unconfirmed').length;
    const notDone = unfinished.length - unconfirmed;
    if (waiting > 0)
      return (
        <ProgressBar
          value={total - waiting}
          max={total}
          label={t('admin.bulk.progress', { done: total - waiting, total })}
        />
      );
    return (
      <Text role="status">
        {t(`admin.bulk.summary.${round.step}`, {
          done: thatAre(round.step === 'run' ? 'done' : 'undone').length,
        })}{' '}
        {notDone > 0 && t('admin.bulk.unfinished', { total: notDone })}{' '}
        {unconfirmed > 0 && t('admin.bulk.unconfirmed', { total: unconfirmed })}
      </Text>
    );
  }

  function renderButtons() {
    if (waiting > 0)
      return (
        <Button key="stop" onClick={stop}>
          {t('admin.bulk.stop')}
        </Button>
      );
    if (!round) {
      return (
        <>
          <Button onClick={close}>{t('app.global.cancel')}</Button>
          <Button
            variant="solid"
            color={job.isReversible ? 'brand' : 'red'}
            disabled={fitting.length === 0 || (job.asksReason && !reason.trim())}
            onClick={() => start('run', fitting)}
          >
            {t(job.label)} ({fitting.length})
          </Button>
        </>
      );
    }
    return (
      <>
        {job.isReversible && round.step === 'run' && done.length > 0 && (
          <Button onClick={() => start('undo', done)}>{t('admin.bulk.undo')}</Button>
        )}
        {unfinished.length > 0 && (
          <Button onClick={() => start(round.step, unfinished)}>{t('admin.bulk.retry')}</Button>
        )}
        <Button autoFocus variant="solid" color="brand" onClick={close}>
          {t('app.global.close')}
        </Button>
      </>
    );
  }

  return (
    <Modal
      title={t(job.label)}
      size="md"
      onDismiss={waiting > 0 ? undefined : guard.dismiss}
      closeOnInteractOutside={!round && !reason}
    >
      <Dialog.Body>
        <Stack gap="3">
          {renderSummary()}
          {!round && job.summary && <Text fontWeight="semibold">{job.summary}</Text>}
          {!round && outOfSight > 0 && (
            <Notice status="warning">{t('admin.bulk.out_of_sight', { total: outOfSight })}</Notice>
          )}
          {!round && job.asksReason && (
            <Field.Root>
              <Field.Label>{t('app.global.reason')}</Field.Label>
              <Input
                autoComplete="off"
                maxLength={LONGEST_REASON}
                value={reason}
                onChange={({ target }) => setReason(target.value)}
              />
            </Field.Root>
          )}
          {!round && !job.isReversible && fitting.length > 0 && (
            <Notice status="warning">{t('admin.bulk.irreversible')}</Notice>
          )}
          <TaskList title={t('admin.bulk.included')} tasks={fitting} outcomes={outcomes} />
          <TaskList title={t('admin.bulk.left_out')} tasks={leftOut} outcomes={outcomes} />
        </Stack>
      </Dialog.Body>
      {/* Ignore a double click's second click, which would hit the button that replaced the first. */}
      <Dialog.Footer
        flexWrap="wrap"
        onClickCapture={(event) => event.detail > 1 && event.stopPropagation()}
      >
        {renderButtons()}
      </Dialog.Footer>
      {guard.dialog}
    </Modal>
  );
}
