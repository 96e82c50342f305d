import type { ProjectFilter, ProjectSort } from '@/api/generated/model';
import {
  listProjectHistoryQueryParams,
  listProjectsQueryParams,
} from '@/api/generated/zod/projects';

import { addDays } from '../../billing/grants';
import type { Call } from '../../call';
import {
  getArchiveProjectMockHandler,
  getCountCustomerProjectsMockHandler,
  getDeleteProjectMockHandler,
  getGetProjectMockHandler,
  getListProjectHistoryMockHandler,
  getListProjectsMockHandler,
  getRestoreProjectMockHandler,
} from '../../generated/projects/projects.msw';
import {
  createListing,
  equals,
  isWithin,
  listingOver,
  mapPage,
  paginate,
  timeOf,
} from '../../listing';
import {
  currentUsageOf,
  DEFAULT_POLICY,
  lastTariffOf,
  overlimitPricesOf,
} from '../../projects/plans';
import type { Records } from '../../records';
import { conflict } from '../../refusal';
import { fullNameOf, membershipsOf, ownerOf, tariffsOf } from '../../relations';
import type { Store } from '../../store';
import { walletOf } from '../../traffic/wallet';
import { presentLogEntry } from '../logs';
import { presentTeam } from './team';

type Project = Records['projects'];

const DEMO_ENDING_DAYS = 7;

/** What is deleted with a project. Its orders stay, because they are accounting records. */
const PARTS = [
  'tariffs',
  'creditPackages',
  'members',
  'invitations',
  'apiKeys',
  'overlimits',
  'offlineJobs',
  'abTests',
] as const;

const projectListing = listingOver(['customers'], (store) =>
  createListing<Project, ProjectSort>({
    searchIn({ name, url, alternativeDomains = [], ownerId }) {
      const owner = store.find('customers', ownerId);
      return [name, url, ...alternativeDomains, owner && fullNameOf(owner), owner?.email];
    },
    sortBy: {
      name: ({ name }) => name,
      type: ({ type }) => type,
      owner: (project) => ownerOf(store, project)?.name,
      validTo: ({ id }) => timeOf(lastTariffOf(store, id)?.validTo),
      created: ({ created }) => timeOf(created),
    },
  }),
);

function present(store: Store, record: Project) {
  const { ownerId: _owner, peakRequests: _traffic, ...project } = record;
  const last = lastTariffOf(store, record.id);
  return {
    expiryPolicy: DEFAULT_POLICY,
    renewalProducts: last && !last.isDemo ? [last.productId] : [],
    ...project,
    projectProducts: tariffsOf(store, record.id).map((tariff) => ({
      ...tariff,
      productName: store.find('products', tariff.productId)?.name,
    })),
  };
}

function presentRow({ store, now }: Call, project: Project) {
  return {
    ...present(store, project),
    owner: ownerOf(store, project),
    credits: project.type === 'api' ? walletOf(store, project, now).balance / 1000 : undefined,
    usage: currentUsageOf(store, project, now),
    overlimitPrices: overlimitPricesOf(store, project, now),
  };
}

function filterBy({ store, now }: Call, filter: ProjectFilter = {}) {
  const instant = now.toISOString();
  const soon = addDays(instant, DEMO_ENDING_DAYS);
  const theirs = filter.customerId && membershipsOf(store, filter.customerId);
  function isDemoEnding({ id }: Project) {
    const last = lastTariffOf(store, id);
    return Boolean(last?.isDemo) && isWithin(last?.validTo, instant, soon);
  }
  const isOverLimit = (project: Project) =>
    project.peakRequests > 0 &&
    currentUsageOf(store, project, now).some(({ remaining }) => remaining === 0);

  return (project: Project) =>
    equals(filter.type, project.type) &&
    equals(filter.archived, Boolean(project.archivedAt)) &&
    equals(filter.internal, project.internal) &&
    equals(filter.automaticRenewal, project.automaticRenewal) &&
    isWithin(project.created, filter.createdFrom, filter.createdTo) &&
    (!theirs || theirs.some(({ projectId }) => projectId === project.id)) &&
    (filter.demoEnding === undefined || filter.demoEnding === isDemoEnding(project)) &&
    (filter.overLimit === undefined || filter.overLimit === isOverLimit(project));
}

export function projectHandlers(call: Call) {
  const { store, id, now } = call;
  return [
    getListProjectsMockHandler(() => {
      const query = call.query(listProjectsQueryParams);
      const page = projectListing(store)(
        store.all('projects'),
        query,
        filterBy(call, query.filter),
      );
      return mapPage(page, (project) => presentRow(call, project));
    }),

    getGetProjectMockHandler(() => {
      const project = store.get('projects', id);
      return { project: present(store, project), ...presentTeam(store, project) };
    }),

    getCountCustomerProjectsMockHandler(() => {
      const customer = store.get('customers', Number(call.path('x')));
      return { count: membershipsOf(store, customer.id).length };
    }),

    getArchiveProjectMockHandler(() => {
      if (store.get('projects', id).archivedAt)
        throw conflict('project_archived', `Project ${id} is already archived.`);
      store.update('projects', id, { archivedAt: now.toISOString() });
    }),

    getRestoreProjectMockHandler(() => {
      if (!store.get('projects', id).archivedAt)
        throw conflict('project_not_archived', `Project ${id} is not archived.`);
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
      return mapPage(
        paginate(entries.toReversed(), call.query(listProjectHistoryQueryParams)),
        presentLogEntry,
      );
    }),
  ];
}
