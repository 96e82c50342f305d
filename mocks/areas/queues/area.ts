import type { AbTestState, OfflineJob, Overlimit } from '@/api/generated/model';

import type { Area } from '../../engine/area';
import { abTestHandlers } from './handlers/ab-tests';
import { offlineJobHandlers } from './handlers/offline-jobs';
import { overlimitHandlers } from './handlers/overlimits';
import { yearlyPlanHandlers } from './handlers/yearly-plans';
import { seedAbTests, seedOfflineJobs, seedOverlimits } from './seed';

declare module '../../engine/records' {
  interface Records {
    overlimits: Omit<Overlimit, 'project' | 'periodAmount'> & { projectId: number };
    offlineJobs: Pick<OfflineJob, 'id' | 'fileName' | 'services' | 'rows' | 'createdAt'> & {
      projectId: number;
      startsAt: string;
      /** Set if the job failed or was canceled. Otherwise progress is computed from the clock. */
      stopped: { state: 'failed' | 'canceled'; processedRows: number; failure?: string } | null;
    };
    abTests: {
      id: number;
      projectId: number;
      name: string;
      formUrl: string;
      state: AbTestState;
      createdAt: string;
      /** How long it ran before `runningSince`. */
      ranForMs: number;
      runningSince: string | null;
    };
  }
}

export const queues: Area = {
  tag: 'queues',
  handlers: [overlimitHandlers, yearlyPlanHandlers, offlineJobHandlers, abTestHandlers],
  collections: {
    overlimits: {
      seed: ({ now, all }) =>
        seedOverlimits(
          {
            projects: all('projects'),
            products: all('products'),
            priceLevels: all('priceLevels'),
            prices: all('prices'),
            tariffs: all('tariffs'),
            orders: all('orders'),
            invoiceProfiles: all('invoiceProfiles'),
          },
          now,
        ),
      loggedUnder: { projectId: 'projects' },
    },
    offlineJobs: {
      seed: ({ now, all }) => seedOfflineJobs(all('projects'), now),
      loggedUnder: { projectId: 'projects' },
    },
    abTests: {
      seed: ({ now, all }) => seedAbTests(all('projects'), now),
      loggedUnder: { projectId: 'projects' },
    },
  },
  logTargets: {
    'overlimits/{id}': 'overlimits',
    'yearly-plans/{id}': 'tariffs',
    'offline-validations/{id}': 'offlineJobs',
    'ab-tests/{id}': 'abTests',
  },
  refusedExamples: {
    404: [
      'issueRenewalProforma',
      'retryOfflineJob',
      'cancelOfflineJob',
      'startAbTest',
      'pauseAbTest',
      'finishAbTest',
    ],
  },
};
