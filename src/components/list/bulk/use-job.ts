import { useQueryClient } from '@tanstack/react-query';
import pMap from 'p-map';
import { useEffect, useRef, useState } from 'react';

import { callOffWaitingWrites, waitingRequests } from '@/api/rate-limit';
import { hasStatus, isUnconfirmed, markShown } from '@/lib/failure';
import { useUnsavedChanges } from '@/lib/unsaved';

import type { Task } from './job';

const CONCURRENCY = 4;

export interface Outcome {
  state: 'waiting' | 'done' | 'undone' | 'failed' | 'unconfirmed' | 'stopped';
  error?: unknown;
}

/** Runs tasks, or undoes them, a few at a time, and keeps each one's outcome. */
export function useJob(reason = '') {
  const queryClient = useQueryClient();
  const [outcomes, setOutcomes] = useState<Partial<Record<number, Outcome>>>({});
  const [round, setRound] = useState<{ step: 'run' | 'undo'; tasks: Task[] }>();
  const pace = useRef<'idle' | 'running' | 'stopping'>('idle');

  const waiting = round?.tasks.filter(({ id }) => outcomes[id]?.state === 'waiting').length ?? 0;
  useUnsavedChanges(waiting > 0);

  function stop() {
    if (pace.current !== 'running') return;
    pace.current = 'stopping';
    callOffWaitingWrites();
  }
  useEffect(() => stop, []);

  const isStopping = () => pace.current === 'stopping';

  async function perform(step: 'run' | 'undo', task: Task): Promise<Outcome> {
    if (isStopping()) return { state: 'stopped' };
    try {
      await task[step]?.({ queryClient, reason });
      return { state: step === 'run' ? 'done' : 'undone' };
    } catch (error) {
      markShown(error);
      if (isStopping() && hasStatus(error, 429)) return { state: 'stopped' };
      return { state: isUnconfirmed(error) ? 'unconfirmed' : 'failed', error };
    }
  }

  function start(step: 'run' | 'undo', tasks: Task[]) {
    if (pace.current !== 'idle') return;
    pace.current = 'running';
    const record = ({ id }: Task, outcome: Outcome) =>
      setOutcomes((others) => ({ ...others, [id]: outcome }));
    // Undo starts with no outcomes, so that Retry cannot run a row that the job never reached.
    if (step !== round?.step) setOutcomes({});
    setRound({ step, tasks });
    for (const task of tasks) record(task, { state: 'waiting' });

    // A write that was under way at Stop may still get a 429.
    const unsubscribe = waitingRequests.subscribe(() => isStopping() && callOffWaitingWrites());
    void pMap(tasks, async (task) => record(task, await perform(step, task)), {
      concurrency: CONCURRENCY,
    }).finally(() => {
      unsubscribe();
      pace.current = 'idle';
    });
  }

  return { outcomes, round, waiting, start, stop };
}
