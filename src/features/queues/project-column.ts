import type { OrderProject } from '@/api/generated/model';
import { linked } from '@/components/list/columns';
import { recordFilter } from '@/components/list/filters/filters';
import type { ListColumn } from '@/components/list/list';
import { projectSource } from '@/components/search/pickable-sources';

/** Each queue's rows belong to a project. */
export const projectColumn: ListColumn<{ project: OrderProject }, never> = {
  id: 'project',
  header: 'admin.projects.project',
  layout: 'stretch',
  ...linked('project', ({ project }: { project: OrderProject }) => project),
};

export const projectFilter = recordFilter('projectId', 'admin.projects.project', projectSource);
