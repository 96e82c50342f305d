import type { Area } from '../../engine/area';
import { logHandlers } from './handlers';
import { seedLogs } from './seed';

export const logs: Area = {
  tag: 'logs',
  handlers: [logHandlers],
  collections: {
    logs: { seed: seedLogs },
  },
};
