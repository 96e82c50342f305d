import type { AbTest, AbTestState } from '@/api/generated/model';

import { requireState } from '../../../../contract/refusal';
import type { Call } from '../../../engine/call';
import { listRows, presentRows } from '../../../engine/listing';
import type { Records } from '../../../engine/records';
import {
  getFinishAbTestMockHandler,
  getListAbTestsMockHandler,
  getPauseAbTestMockHandler,
  getStartAbTestMockHandler,
} from '../../../generated/queues/queues.msw';
import { referTo } from '../../projects/relations';
import { HOUR_MS } from '../../statistics/traffic/hours';
import { noise } from '../../statistics/traffic/noise';

const runningTimeOf = ({ ranForMs, runningSince }: Records['abTests'], now: Date) =>
  ranForMs + (runningSince ? now.getTime() - Date.parse(runningSince) : 0);

/** The figures are computed from the test's id and how long it has run. */
function present({ store, now }: Call, record: Records['abTests']): AbTest {
  const { projectId, ranForMs: _ran, runningSince: _since, ...test } = record;
  const visits = (runningTimeOf(record, now) / HOUR_MS) * (10 + 50 * noise(test.id, 1));
  const usualRate = 0.3 + 0.25 * noise(test.id, 2);
  function variant(share: number, rate: number) {
    const sessions = Math.floor(visits * share);
    return { sessions, submissions: Math.floor(sessions * rate) };
  }
  return {
    ...test,
    project: referTo(store.get('projects', projectId)),
    withValidation: variant(0.503, usualRate - 0.01 + 0.08 * noise(test.id, 3)),
    withoutValidation: variant(0.497, usualRate),
  };
}

export function abTestHandlers(call: Call) {
  const { store, id, now } = call;

  function move(from: AbTestState[], state: AbTestState) {
    const test = requireState(store.get('abTests', id), from);
    const runningSince = state === 'running' ? now.toISOString() : null;
    store.update('abTests', id, { state, ranForMs: runningTimeOf(test, now), runningSince });
  }

  return [
    getListAbTestsMockHandler(() => {
      const rows = presentRows(store.all('abTests'), (test) => present(call, test));
      return listRows(call, rows);
    }),

    getStartAbTestMockHandler(() => move(['draft', 'paused'], 'running')),

    getPauseAbTestMockHandler(() => move(['running'], 'paused')),

    getFinishAbTestMockHandler(() => move(['running', 'paused'], 'finished')),
  ];
}
