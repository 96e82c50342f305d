import { Box, Button, Dialog, Field, Flex, Input, Stack, Text } from '@chakra-ui/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { describeFailure } from '@/i18n/describe-failure';
import { Modal } from '@/ui/dialog/modal';
import { Notice } from '@/ui/feedback/notice';
import { ProgressBar } from '@/ui/feedback/progress-bar';

import { LONGEST_REASON } from '../../actions/reason';
import type { Job, Task } from './job';
import { type Outcome, useJob } from './use-job';

const STATE_COLORS = {
  waiting: 'fg.muted',
  done: 'brand.fg',
  undone: 'fg.muted',
  failed: 'fg.error',
  stopped: 'fg.warning',
};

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
  const thatAre = (...states: Outcome['state'][]) =>
    fitting.filter(({ id }) => states.some((state) => outcomes[id]?.state === state));
  const [done, unfinished] = [thatAre('done'), thatAre('failed', 'stopped')];
  const close = () => onClose(round && unfinished.map(({ id }) => id));

  function renderSummary() {
    if (!round)
      return (
        <Dialog.Description>
          {t('admin.bulk.preview', { fitting: fitting.length, total: job.tasks.length })}
        </Dialog.Description>
      );
    const total = round.tasks.length;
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
        {unfinished.length > 0 && t('admin.bulk.unfinished', { total: unfinished.length })}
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
            colorPalette={job.isReversible ? 'brand' : 'red'}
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
        <Button autoFocus variant="solid" colorPalette="brand" onClick={close}>
          {t('app.global.close')}
        </Button>
      </>
    );
  }

  return (
    <Modal
      title={t(job.label)}
      size="md"
      onDismiss={waiting > 0 ? undefined : close}
      closeOnInteractOutside={!round && !reason}
    >
      <Dialog.Body>
        <Stack gap="3">
          {renderSummary()}
          {!round && job.summary && <Text fontWeight="semibold">{job.summary}</Text>}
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
    </Modal>
  );
}

function TaskList({
  title,
  tasks,
  outcomes,
}: {
  title: string;
  tasks: Task[];
  outcomes: Partial<Record<number, Outcome>>;
}) {
  const { t } = useTranslation();
  if (tasks.length === 0) return null;

  function noteOn({ id, unfitReason, warning }: Task) {
    const outcome = outcomes[id];
    if (unfitReason) return <Text color="fg.muted">{t(unfitReason)}</Text>;
    if (!outcome) return warning && <Text color="fg.warning">{t(warning)}</Text>;
    return (
      <Text color={STATE_COLORS[outcome.state]}>
        {outcome.state === 'failed'
          ? describeFailure(outcome.error)
          : t(`admin.bulk.state.${outcome.state}`)}
      </Text>
    );
  }

  // Failures come first, where a long list cannot hide them.
  const hasFailed = ({ id }: Task) => Number(outcomes[id]?.state === 'failed');
  return (
    <div>
      <Text mb="1" color="fg.muted" textStyle="xs" fontWeight="medium">
        {title}
      </Text>
      <Box
        as="ul"
        aria-label={title}
        tabIndex={0}
        maxH="52"
        overflowY="auto"
        borderWidth="1px"
        rounded="l2"
        divideY="1px"
        fontSize="table"
      >
        {tasks
          .toSorted((a, b) => hasFailed(b) - hasFailed(a))
          .map((task) => (
            <Flex
              as="li"
              key={task.id}
              justify="space-between"
              gap="4"
              px="3"
              py="1.5"
              textAlign="end"
            >
              <Text flexShrink="0">{task.name}</Text>
              {noteOn(task)}
            </Flex>
          ))}
      </Box>
    </div>
  );
}
