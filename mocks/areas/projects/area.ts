import type { ApiKey, CreditPackage, Project, ProjectProduct } from '@/api/generated/model';
import { isRecord } from '@/lib/objects';

import type { Area } from '../../engine/area';
import type { Stored } from '../../engine/records';
import type { Terms } from '../statistics/traffic/terms';
import { apiKeyHandlers } from './handlers/api-keys';
import { creditHandlers } from './handlers/credits';
import { projectHandlers } from './handlers/projects';
import { settingHandlers } from './handlers/settings';
import { tariffHandlers } from './handlers/tariffs';
import { teamHandlers } from './handlers/team';
import { seedProjects } from './seed/projects';
import { seedCreditPackages, seedTariffs } from './seed/tariffs';
import { seedApiKeys, seedInvitations, seedMembers } from './seed/teams';

declare module '../../engine/records' {
  interface Records {
    projects: Omit<Project, 'projectProducts'> & {
      ownerId: number | null;
      /** Requests in a busy hour, from which all of its traffic is computed. */
      peakRequests: number;
      /** From this time on, in epoch milliseconds, it sends far fewer requests. */
      slowsAt?: number;
    };
    /** `endedAt` is when staff ended it. It no longer applies once `validTo` differs. */
    tariffs: Stored<ProjectProduct> & { endedAt?: string };
    /** `remaining` is computed from the project's traffic. */
    creditPackages: Stored<Omit<CreditPackage, 'remaining'>> &
      Required<Pick<CreditPackage, 'projectId' | 'credits' | 'validFrom'>> & { tariffId?: number };
    members: { id: number; projectId: number; customerId: number; role: string };
    invitations: { id: number; projectId: number; email: string; role: string; sentAt: string };
    apiKeys: Omit<Required<ApiKey>, 'lastUsedAt'> & { stoppedAt: string | null };
    pastTerms: Terms & { id: number; projectId: number };
  }
}

const COUNTS = { default: 600, empty: 0, large: 90_000 };

export const projects: Area = {
  tag: 'projects',
  handlers: [
    projectHandlers,
    settingHandlers,
    tariffHandlers,
    creditHandlers,
    apiKeyHandlers,
    teamHandlers,
  ],
  collections: {
    projects: {
      seed: ({ dataset, now, all }) => seedProjects(COUNTS[dataset], now, all('customers')),
      loggedAs: 'project',
    },
    tariffs: {
      seed: ({ all }) =>
        seedTariffs({
          products: all('products'),
          projects: all('projects'),
          orders: all('orders'),
        }),
      loggedUnder: { projectId: 'projects' },
    },
    creditPackages: {
      seed: ({ all }) => seedCreditPackages({ products: all('products'), tariffs: all('tariffs') }),
      loggedUnder: { projectId: 'projects' },
    },
    members: {
      seed: ({ all }) => seedMembers(all('projects'), all('customers')),
      loggedUnder: { projectId: 'projects' },
    },
    invitations: {
      seed: ({ now, all }) => seedInvitations(all('projects'), now),
      loggedUnder: { projectId: 'projects' },
    },
    apiKeys: {
      seed: ({ all }) => seedApiKeys(all('projects')),
      loggedUnder: { projectId: 'projects' },
    },
    pastTerms: { seed: () => [] },
  },
  // A project's history shows changes to the project and to any record that refers to it.
  logSubjects({ collection, id, before, after }) {
    const record = after ?? before;
    if (collection === 'projects') return [`projects/${id}`];
    if (!isRecord(record)) return [];
    const projectId = isRecord(record.project) ? record.project.id : record.projectId;
    return typeof projectId === 'number' ? [`projects/${projectId}`] : [];
  },
  logTargets: {
    'api-keys/{id}': 'apiKeys',
    'project-products/{id}': 'tariffs',
    'invitations/{id}': 'invitations',
    '{projectId}': 'projects',
    projectId: 'projects',
  },
  refusedExamples: {
    404: ['prolongDemo'],
    409: ['updateApiKey', 'endTariff', 'restoreProject', 'grantCredits', 'removeProjectMember'],
    422: [
      'updateExpiryPolicy',
      'setApiKeyLimit',
      'assignProduct',
      'setAlternativeDomains',
      'setLearningMode',
      'setAllowIframe',
    ],
  },
};
