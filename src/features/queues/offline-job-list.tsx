import type {
  OfflineJob,
  OfflineJobFilter,
  OfflineJobSort,
  OfflineJobState,
} from '@/api/generated/model';
import {
  getCancelOfflineJobMutationOptions,
  getListOfflineJobsQueryOptions,
  getRetryOfflineJobMutationOptions,
} from '@/api/generated/queues';
import { byId, mutates } from '@/components/actions/mutates';
import { linked, stateColumn } from '@/components/list/columns';
import { dateValue } from '@/components/list/export/sheet';
import { choiceFilter, rangeFilter, recordFilter } from '@/components/list/filters/filters';
import { defineList, type List, type ListColumn, stateViews } from '@/components/list/list';
import type { ListSearch } from '@/components/list/list-search';
import { serviceName } from '@/components/product-labels';
import { customerSource } from '@/components/search/pickable-sources';
import { labelsOf, type Status } from '@/ui/values/status-badge';
import { Percent } from '@/ui/values/values';

import { projectColumn } from './project-column';

const STATES = {
  waiting: { label: 'admin.offline.state.waiting', color: 'gray' },
  running: { label: 'admin.offline.state.running', color: 'blue' },
  done: { label: 'admin.offline.state.done', color: 'green' },
  failed: { label: 'admin.offline.state.failed', color: 'red' },
  canceled: { label: 'admin.offline.state.canceled', color: 'gray' },
} satisfies Record<OfflineJobState, Status>;

const POLL_MS = 5000;

const isUnderWay = ({ state }: OfflineJob) => state === 'waiting' || state === 'running';

const percentOf = ({ rows, processedRows }: OfflineJob) =>
  rows > 0 ? Math.floor((100 * processedRows) / rows) : undefined;

const filters = [
  choiceFilter('state', 'app.global.state', labelsOf(STATES)),
  recordFilter('customerId', 'admin.orders.customer', customerSource),
  rangeFilter('created', 'app.global.created'),
];

export type OfflineJobListSearch = ListSearch<typeof filters, OfflineJobSort>;

export const offlineJobList: List<OfflineJob, OfflineJobSort, OfflineJobFilter> = defineList({
  id: 'offline-validations',
  title: 'admin.offline.title',
  searchHint: 'admin.offline.search_hint',
  emptyText: 'admin.offline.empty',
  query: (params) =>
    getListOfflineJobsQueryOptions(params, {
      query: {
        refetchInterval: ({ state }) => (state.data?.data?.some(isUnderWay) ? POLL_MS : false),
      },
    }),
  rowName: ({ fileName }) => fileName,
  columns: [
    {
      id: 'file',
      below: 'services',
      header: 'admin.offline.file',
      layout: 'stretch',
      value: ({ fileName }) => fileName,
    },
    {
      id: 'customer',
      below: 'project',
      header: 'admin.orders.customer',
      sortKey: 'customer',
      layout: 'stretch',
      ...linked('customer', ({ customer }: OfflineJob) => customer),
    },
    { ...projectColumn, isOptional: true },
    {
      id: 'created',
      header: 'app.global.created',
      sortKey: 'createdAt',
      value: ({ createdAt }) => dateValue(createdAt),
    },
    {
      id: 'services',
      isOptional: true,
      header: 'admin.offline.services',
      layout: 'stretch',
      value: ({ services }) => services?.map(serviceName).join(', '),
    },
    {
      id: 'rows',
      exportsWith: 'progress',
      below: (job) => job.state === 'running' && <Percent value={percentOf(job)} />,
      header: 'admin.offline.rows',
      sortKey: 'rows',
      layout: 'end',
      value: ({ rows }) => rows,
    },
    {
      id: 'progress',
      isOptional: true,
      header: 'admin.offline.progress',
      layout: 'end',
      value: percentOf,
      cell: (job) => <Percent value={percentOf(job)} />,
    },
    ...(['valid', 'corrected', 'invalid'] as const).map(
      (outcome): ListColumn<OfflineJob, never> => ({
        id: outcome,
        header: `admin.offline.result.${outcome}`,
        layout: 'end',
        value: ({ results, processedRows }) => (processedRows > 0 ? results?.[outcome] : undefined),
      }),
    ),
    stateColumn(STATES),
    {
      id: 'failure',
      header: 'admin.offline.failure',
      layout: 'stretch',
      value: ({ state, failure }) => (state === 'failed' ? failure : undefined),
    },
  ],
  filters,
  views: stateViews(STATES),
  rowActions: [
    {
      label: 'app.global.retry',
      isOffered: ({ state }) => state === 'failed',
      ...mutates(getRetryOfflineJobMutationOptions, byId),
      done: 'admin.offline.retried',
    },
    {
      label: 'admin.offline.cancel',
      isOffered: ({ state }) => state === 'waiting',
      ...mutates(getCancelOfflineJobMutationOptions, byId),
      question: { text: 'admin.offline.cancel_text' },
      done: 'admin.offline.canceled',
    },
  ],
});
