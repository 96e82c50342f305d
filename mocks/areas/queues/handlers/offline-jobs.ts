import type { OfflineJob, OfflineJobState } from '@/api/generated/model';

import { conflict } from '../../../../contract/refusal';
import type { Call } from '../../../engine/call';
import { listRows, presentRows } from '../../../engine/listing';
import type { Records } from '../../../engine/records';
import {
  getCancelOfflineJobMockHandler,
  getListOfflineJobsMockHandler,
  getRetryOfflineJobMockHandler,
} from '../../../generated/queues/queues.msw';
import { ownerOf, referTo } from '../../projects/relations';

const ROWS_PER_SECOND = 5;

export function progressOf(
  { stopped, startsAt, rows }: Records['offlineJobs'],
  now: Date,
): Pick<OfflineJob, 'state' | 'processedRows'> {
  if (stopped) return stopped;
  const seconds = (now.getTime() - Date.parse(startsAt)) / 1000;
  if (seconds < 0) return { state: 'waiting', processedRows: 0 };
  const processedRows = Math.min(Math.floor(seconds * ROWS_PER_SECOND), rows);
  return { state: processedRows < rows ? 'running' : 'done', processedRows };
}

function present({ store, now }: Call, record: Records['offlineJobs']): OfflineJob {
  const { projectId, startsAt: _start, stopped: _stopped, ...job } = record;
  const project = store.get('projects', projectId);
  const progress = progressOf(record, now);
  const corrected = Math.floor((progress.processedRows * (9 + (job.id % 8))) / 100);
  const invalid = Math.floor((progress.processedRows * (3 + (job.id % 5))) / 100);
  return {
    ...job,
    ...progress,
    project: referTo(project),
    customer: ownerOf(store, project),
    results: { valid: progress.processedRows - corrected - invalid, corrected, invalid },
  };
}

export function offlineJobHandlers(call: Call) {
  const { store, id, now } = call;

  function requireState(wanted: OfflineJobState) {
    const { state } = progressOf(store.get('offlineJobs', id), now);
    if (state !== wanted) throw conflict('state_changed', `The job is ${state}, not ${wanted}.`);
  }

  return [
    getListOfflineJobsMockHandler(() => {
      const rows = presentRows(store.all('offlineJobs'), (job) => present(call, job));
      return listRows(call, rows);
    }),

    getRetryOfflineJobMockHandler(() => {
      requireState('failed');
      store.update('offlineJobs', id, { stopped: null, startsAt: now.toISOString() });
    }),

    getCancelOfflineJobMockHandler(() => {
      requireState('waiting');
      store.update('offlineJobs', id, { stopped: { state: 'canceled', processedRows: 0 } });
    }),
  ];
}
