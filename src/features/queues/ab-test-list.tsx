import type {
  AbTest,
  AbTestFilter,
  AbTestSort,
  AbTestState,
  AbVariant,
} from '@/api/generated/model';
import {
  getFinishAbTestMutationOptions,
  getListAbTestsQueryOptions,
  getPauseAbTestMutationOptions,
  getStartAbTestMutationOptions,
} from '@/api/generated/queues';
import { inState } from '@/components/actions/action';
import { byId, mutates } from '@/components/actions/mutates';
import { stateColumn } from '@/components/list/columns';
import { dateValue } from '@/components/list/export/sheet';
import { choiceFilter } from '@/components/list/filters/filters';
import { defineList, type List, type ListColumn, stateViews } from '@/components/list/list';
import type { ListSearch } from '@/components/list/list-search';
import { formatNumber } from '@/lib/format';
import { labelsOf, type Status } from '@/ui/values/status-badge';
import { Percent } from '@/ui/values/values';

import { projectColumn, projectFilter } from './project-column';

const STATES = {
  draft: { label: 'admin.ab_tests.state.draft', color: 'gray' },
  running: { label: 'admin.ab_tests.state.running', color: 'blue' },
  paused: { label: 'admin.ab_tests.state.paused', color: 'orange' },
  finished: { label: 'admin.ab_tests.state.finished', color: 'green' },
} satisfies Record<AbTestState, Status>;

/** In per cent, to one decimal. */
const rateOf = ({ sessions, submissions }: AbVariant) =>
  sessions > 0 ? Math.round((1000 * submissions) / sessions) / 10 : undefined;

const variantColumns = (
  side: 'on' | 'off',
  variantOf: (test: AbTest) => AbVariant,
): ListColumn<AbTest, never>[] => [
  {
    id: `${side}Sessions`,
    isOptional: true,
    header: `admin.ab_tests.${side}.sessions`,
    layout: 'end',
    value: (test) => variantOf(test).sessions,
  },
  {
    id: `${side}Submissions`,
    isOptional: true,
    header: `admin.ab_tests.${side}.submissions`,
    layout: 'end',
    value: (test) => variantOf(test).submissions,
  },
  {
    id: `${side}Rate`,
    exportsWith: `${side}Sessions`,
    below: (test) =>
      `${formatNumber(variantOf(test).submissions)} / ${formatNumber(variantOf(test).sessions)}`,
    header: `admin.ab_tests.${side}.rate`,
    layout: 'end',
    value: (test) => rateOf(variantOf(test)),
    cell: (test) => (
      <b>
        <Percent value={rateOf(variantOf(test))} decimals={1} />
      </b>
    ),
  },
];

const filters = [choiceFilter('state', 'app.global.state', labelsOf(STATES)), projectFilter];

export type AbTestListSearch = ListSearch<typeof filters, AbTestSort>;

export const abTestList: List<AbTest, AbTestSort, AbTestFilter> = defineList({
  id: 'ab-tests',
  title: 'admin.ab_tests.title',
  searchHint: 'admin.ab_tests.search_hint',
  emptyText: 'admin.ab_tests.empty',
  query: getListAbTestsQueryOptions,
  rowName: ({ name, project }) => `${name}, ${project.name}`,
  columns: [
    {
      id: 'name',
      header: 'app.global.name',
      sortKey: 'name',
      layout: 'stretch',
      below: 'form',
      value: ({ name }) => name,
    },
    { ...projectColumn, sortKey: 'project' },
    {
      id: 'form',
      header: 'admin.ab_tests.form',
      layout: 'stretch',
      isOptional: true,
      value: ({ formUrl }) => formUrl,
    },
    {
      id: 'created',
      header: 'app.global.created',
      sortKey: 'createdAt',
      isOptional: true,
      value: ({ createdAt }) => dateValue(createdAt),
    },
    ...variantColumns('on', (test) => test.withValidation),
    ...variantColumns('off', (test) => test.withoutValidation),
    stateColumn(STATES),
  ],
  filters,
  views: stateViews(STATES),
  rowActions: [
    {
      label: 'admin.ab_tests.start',
      isOffered: inState('draft', 'paused'),
      ...mutates(getStartAbTestMutationOptions, byId),
      done: 'admin.ab_tests.started',
    },
    {
      label: 'admin.ab_tests.pause',
      isOffered: inState('running'),
      ...mutates(getPauseAbTestMutationOptions, byId),
      done: 'admin.ab_tests.paused',
    },
    {
      label: 'admin.ab_tests.finish',
      isOffered: inState('running', 'paused'),
      ...mutates(getFinishAbTestMutationOptions, byId),
      question: { text: 'admin.ab_tests.finish_text' },
      done: 'admin.ab_tests.finished',
    },
  ],
});
