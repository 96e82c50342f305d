import { updateApiKeyBody } from '@/api/generated/zod/projects';
import { DAY_MS } from '@/lib/dates';

import { conflict } from '../../../../contract/refusal';
import type { Call } from '../../../engine/call';
import {
  getListApiKeysMockHandler,
  getUpdateApiKeyMockHandler,
} from '../../../generated/projects/projects.msw';
import { hoursBetween } from '../../statistics/traffic/hours';
import { keepPastTraffic } from '../../statistics/traffic/terms';
import { walletOf } from '../../statistics/traffic/wallet';
import { keysOf } from '../relations';

export function apiKeyHandlers(call: Call) {
  const { store, id, now } = call;
  return [
    getListApiKeysMockHandler(() => {
      const project = store.get('projects', id);
      const { paidIn } = walletOf(store, project, now);
      const busyHours = hoursBetween(Date.parse(project.created), now.getTime())
        .filter((hour) => paidIn(hour) > 0)
        .map(({ start }) => start);
      return keysOf(store, id).map(({ stoppedAt, ...key }, index) => {
        // The first key is used in every hour with traffic, and the others on every fifth day.
        const until = stoppedAt ? Date.parse(stoppedAt) : now.getTime();
        const times = busyHours.filter(
          (start) =>
            start >= Date.parse(key.createdAt) &&
            start <= until &&
            (index === 0 || start % (5 * DAY_MS) < DAY_MS),
        );
        return {
          ...key,
          lastUsedAt: times.length > 0 ? new Date(Math.max(...times)).toISOString() : null,
        };
      });
    }),

    getUpdateApiKeyMockHandler(() => {
      const { state } = call.body(updateApiKeyBody);
      const key = store.get('apiKeys', id);
      if (key.state === 'revoked') throw conflict('key_revoked', 'The key is revoked for good.');
      const stoppedAt = state === 'active' ? null : (key.stoppedAt ?? now.toISOString());
      keepPastTraffic(call, key.projectId);
      store.update('apiKeys', id, { state, stoppedAt });
    }),
  ];
}
