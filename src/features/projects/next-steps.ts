import type { ProjectListItem } from '@/api/generated/model';
import type { Action } from '@/components/actions/action';
import { recordLink } from '@/components/record-link';
import { CONCERNS, isStopped, serviceStatus } from '@/lib/service-status';
import { lastTariff } from '@/lib/tariffs';

import { prolongDemo, restoreProject, sellTo } from './project-actions';
import { fixAction, fixFor } from './status/fixes';
import { isDemo } from './tariffs/rules';

function demoOf({ archivedAt, projectProducts }: ProjectListItem) {
  const last = lastTariff(projectProducts);
  return !archivedAt && last && isDemo(last) ? last : undefined;
}

const needsMore = ({ creditDaysLeft, limitShare }: ProjectListItem) =>
  CONCERNS.creditLow(creditDaysLeft) || CONCERNS.outgrowing(limitShare);

/** A demo's row offers to prolong it, whether it has stopped or not. */
const stoppedFixes = (['grant', 'assign', 'upgrade'] as const).map(
  (fix): Action<ProjectListItem> => ({
    ...fixAction(fix),
    isOffered: (project) =>
      !demoOf(project) &&
      isStopped(project, new Date()) &&
      fixFor(project, serviceStatus(project, new Date()).state) === fix,
  }),
);

/** The buttons of a project's row. */
export const nextSteps: Action<ProjectListItem>[] = [
  {
    ...sellTo,
    label: 'admin.sales.sell',
    isOffered: (project) => Boolean(demoOf(project)) || needsMore(project),
  },
  {
    label: 'admin.projects.contact',
    isOffered: (project) =>
      Boolean(project.owner) &&
      !demoOf(project) &&
      (needsMore(project) || CONCERNS.usageFalling(project.usageChange)),
    linkTo: ({ owner }) => recordLink('customer', owner?.id ?? 0),
  },
  prolongDemo(demoOf),
  ...stoppedFixes,
  restoreProject,
];
