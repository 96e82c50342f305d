import type { ProjectFilter, ProjectListItem, ProjectSort } from '@/api/generated/model';
import { getListProjectsQueryOptions } from '@/api/generated/projects';
import {
  choiceFilter,
  rangeFilter,
  recordFilter,
  yesNoFilter,
} from '@/components/list/filters/filters';
import { defineList, type List } from '@/components/list/list';
import type { ListSearch } from '@/components/list/list-search';
import { PinnedNotes } from '@/components/notes/pinned-notes';
import { PROJECT_TYPE_LABELS } from '@/components/product-labels';
import { recordLink } from '@/components/record-link';
import { customerSource } from '@/components/search/pickable-sources';

import { nextSteps } from './next-steps';
import { projectColumns } from './project-columns';

const filters = [
  choiceFilter('type', 'admin.projects.type', PROJECT_TYPE_LABELS),
  recordFilter('customerId', 'admin.projects.member', customerSource),
  yesNoFilter('automaticRenewal', 'admin.projects.renewal'),
  yesNoFilter('stopped', 'admin.projects.view.stopped'),
  yesNoFilter('creditLow', 'admin.projects.view.credit_low'),
  yesNoFilter('usageFalling', 'admin.projects.view.usage_falling'),
  yesNoFilter('outgrowing', 'admin.projects.view.outgrowing'),
  yesNoFilter('hadDemo', 'admin.projects.had_demo'),
  yesNoFilter('hasPaid', 'admin.projects.has_paid'),
  yesNoFilter('demoEnding', 'admin.projects.demo_ending'),
  yesNoFilter('overLimit', 'admin.projects.state.over_limit'),
  yesNoFilter('internal', 'admin.projects.internal'),
  yesNoFilter('archived', 'admin.projects.state.archived'),
  rangeFilter('created', 'app.global.created'),
];

export type ProjectListSearch = ListSearch<typeof filters, ProjectSort>;

export const projectList: List<ProjectListItem, ProjectSort, ProjectFilter> = defineList({
  id: 'projects',
  title: 'admin.projects.title',
  searchHint: 'admin.projects.search_hint',
  emptyText: 'admin.projects.empty',
  query: getListProjectsQueryOptions,
  rowName: ({ name }) => name,
  rowLink: ({ id }) => recordLink('project', id),
  columns: projectColumns,
  filters,
  views: [
    { label: 'admin.projects.view.active', filters: { archived: 'no', stopped: 'no' } },
    { label: 'admin.projects.view.stopped', filters: { stopped: 'yes' } },
    { label: 'admin.projects.view.credit_low', filters: { creditLow: 'yes' } },
    { label: 'admin.projects.view.usage_falling', filters: { usageFalling: 'yes' } },
    { label: 'admin.projects.view.outgrowing', filters: { outgrowing: 'yes' } },
    { label: 'admin.projects.view.demos', filters: { demoEnding: 'yes', archived: 'no' } },
    { label: 'admin.projects.state.over_limit', filters: { overLimit: 'yes', archived: 'no' } },
    { label: 'admin.projects.view.archived', filters: { archived: 'yes' } },
  ],
  rowActions: nextSteps,
  Preview: ({ row }) => <PinnedNotes kind="project" id={row.id} />,
});
