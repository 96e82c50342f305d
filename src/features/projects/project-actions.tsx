import type { Project, ProjectProduct } from '@/api/generated/model';
import { getRestoreProjectMutationOptions } from '@/api/generated/projects';
import type { Action } from '@/components/actions/action';
import { byId, mutates } from '@/components/actions/mutates';
import { newOrder } from '@/components/new-order';
import { onDemand } from '@/ui/feedback/on-demand';

export const restoreProject = {
  label: 'admin.projects.fix.restore',
  isOffered: ({ archivedAt }: Project) => Boolean(archivedAt),
  ...mutates(getRestoreProjectMutationOptions, byId),
  done: 'admin.projects.restored',
} as const;

export const assignTariff: Action<Project> = {
  label: 'admin.tariffs.assign_product',
  Dialog: onDemand(() => import('./tariffs/assign-dialog')),
};

export const sellTo = newOrder(({ id }: Project) => ({ projectId: String(id) }));

export const grantCredits: Action<Project> = {
  label: 'admin.credits.grant',
  needs: 'grantCredits',
  Dialog: onDemand(() => import('./credits/grant-dialog')),
};

export const ProlongDialog = onDemand(() => import('./tariffs/prolong-dialog'));

/** Prolongs the tariff that `demoOf` picks from a project. */
export const prolongDemo = <Row extends Project>(
  demoOf: (project: Row) => ProjectProduct | undefined,
): Action<Row> => ({
  label: 'admin.tariffs.prolong',
  isOffered: (project) => Boolean(demoOf(project)),
  Dialog({ row, onClose }) {
    const demo = demoOf(row);
    return demo && <ProlongDialog row={demo} onClose={onClose} />;
  },
});
