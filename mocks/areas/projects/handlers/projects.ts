import { listProjectsQueryParams } from '@/api/generated/zod/projects';
import { isStopped } from '@/lib/service-status';
import { lastTariff } from '@/lib/tariffs';

import { conflict } from '../../../../contract/refusal';
import type { Call } from '../../../engine/call';
import { listRows, type ListRules, mapPage } from '../../../engine/listing';
import type { Records } from '../../../engine/records';
import type { Store } from '../../../engine/store';
import {
  getArchiveProjectMockHandler,
  getCountCustomerProjectsMockHandler,
  getDeleteProjectMockHandler,
  getGetProjectMockHandler,
  getListProjectHistoryMockHandler,
  getListProjectsMockHandler,
  getRestoreProjectMockHandler,
} from '../../../generated/projects/projects.msw';
import { presentLogEntry } from '../../logs/handlers';
import { keepPastTraffic } from '../../statistics/traffic/terms';
import { walletOf } from '../../statistics/traffic/wallet';
import { dependentsOf } from '../dependents';
import { creditDaysLeftOf, limitShareOf, usageChangeOf } from '../outlook';
import { currentUsageOf, DEFAULT_POLICY, overlimitPricesOf } from '../plans';
import { keysOf, membershipsOf, ownerOf, tariffsOf } from '../relations';
import { presentTeam } from './team';

type Project = Records['projects'];

/** What is deleted with a project. Its orders stay, because they are accounting records. */
const PARTS = [
  'tariffs',
  'creditPackages',
  'members',
  'invitations',
  'apiKeys',
  'pastTerms',
  'overlimits',
  'offlineJobs',
  'abTests',
  'notes',
] as const;

function present(store: Store, record: Project) {
  const { ownerId: _owner, peakRequests: _traffic, slowsAt: _slows, ...project } = record;
  const last = lastTariff(tariffsOf(store, record.id));
  return {
    expiryPolicy: DEFAULT_POLICY,
    renewalProducts: last && !last.isDemo ? [last.productId] : [],
    ...project,
    projectProducts: tariffsOf(store, record.id).map(({ endedAt: _ended, ...tariff }) => ({
      ...tariff,
      productName: store.find('products', tariff.productId)?.name,
      productNameCs: store.find('products', tariff.productId)?.nameCs,
    })),
  };
}

const apiFactsOf = ({ store, now }: Call, project: Project) =>
  project.type === 'api' && {
    credits: walletOf(store, project, now).balance / 1000,
    activeKeys: keysOf(store, project.id).filter(({ state }) => state === 'active').length,
  };

function presentRow(call: Call, project: Project) {
  const { store, now } = call;
  return {
    ...present(store, project),
    owner: ownerOf(store, project),
    ...apiFactsOf(call, project),
    usage: currentUsageOf(store, project, now),
    overlimitPrices: overlimitPricesOf(store, project, now),
    creditDaysLeft: creditDaysLeftOf(store, project, now),
    usageChange: usageChangeOf(store, project, now),
    limitShare: limitShareOf(store, project, now),
  };
}

/** Most projects of the large scenario have no traffic, and usage is costly. */
const usageOf = ({ store, now }: Call, project: Project) =>
  project.peakRequests > 0 ? currentUsageOf(store, project, now) : [];

function hasStopped(call: Call, project: Project) {
  const { store, now } = call;
  const { id, type, archivedAt, expiryPolicy } = project;
  if (archivedAt) return false;
  const usage = usageOf(call, project);
  const overlimitPrices = usage.length > 0 ? overlimitPricesOf(store, project, now) : [];
  const projectProducts = tariffsOf(store, id);
  return isStopped(
    { type, expiryPolicy, usage, overlimitPrices, projectProducts, ...apiFactsOf(call, project) },
    now,
  );
}

function projectRules(call: Call, customerId?: number): ListRules<Project> {
  const { store, now } = call;
  const theirs = customerId && membershipsOf(store, customerId);
  return {
    fields: {
      owner: (project) => ownerOf(store, project),
      projectProducts: ({ id }) => tariffsOf(store, id),
      usage: (project) => usageOf(call, project),
      creditDaysLeft: (project) => creditDaysLeftOf(store, project, now),
      usageChange: (project) => usageChangeOf(store, project, now),
      limitShare: (project) => limitShareOf(store, project, now),
    },
    tests: { stopped: (project) => hasStopped(call, project) },
    alsoSearch: ({ ownerId }) => store.find('customers', ownerId)?.email,
    where: ({ id }) => !theirs || theirs.some(({ projectId }) => projectId === id),
  };
}

export function projectHandlers(call: Call) {
  const { store, id, now } = call;
  return [
    getListProjectsMockHandler(() => {
      const { filter } = call.query(listProjectsQueryParams);
      const page = listRows(call, store.all('projects'), projectRules(call, filter?.customerId));
      return mapPage(page, (project) => presentRow(call, project));
    }),

    getGetProjectMockHandler(() => {
      const project = store.get('projects', id);
      return {
        project: present(store, project),
        ...presentTeam(store, project),
        dependents: dependentsOf(call, id),
      };
    }),

    getCountCustomerProjectsMockHandler(() => {
      const customer = store.get('customers', Number(call.path('x')));
      return { count: membershipsOf(store, customer.id).length };
    }),

    getArchiveProjectMockHandler(() => {
      if (store.get('projects', id).archivedAt)
        throw conflict('project_archived', `Project ${id} is already archived.`);
      keepPastTraffic(call, id);
      store.update('projects', id, { archivedAt: now.toISOString() });
    }),

    getRestoreProjectMockHandler(() => {
      if (!store.get('projects', id).archivedAt)
        throw conflict('project_not_archived', `Project ${id} is not archived.`);
      keepPastTraffic(call, id);
      store.update('projects', id, { archivedAt: null });
    }),

    getDeleteProjectMockHandler(() => {
      store.remove('projects', id);
      for (const name of PARTS) {
        store.replaceAll(
          name,
          store.all(name).filter(({ projectId }) => projectId !== id),
        );
      }
    }),

    getListProjectHistoryMockHandler(() => {
      const subject = `projects/${store.get('projects', id).id}`;
      const entries = store.all('logs').filter(({ subjects }) => subjects?.includes(subject));
      return mapPage(listRows(call, entries), presentLogEntry);
    }),
  ];
}
