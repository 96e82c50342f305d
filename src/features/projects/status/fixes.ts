import type { Project } from '@/api/generated/model';
import type { Action } from '@/components/actions/action';
import type { ServiceState } from '@/lib/service-status';
import { endingTariff } from '@/lib/tariffs';

import { assignTariff, grantCredits, prolongDemo, restoreProject } from '../project-actions';
import { isDemo } from '../tariffs/rules';

type Fix = 'restore' | 'grant' | 'prolong' | 'assign' | 'upgrade';

export const FIXES: Partial<Record<ServiceState, Fix>> = {
  archived: 'restore',
  out_of_credit: 'grant',
  expired: 'assign',
  grace: 'assign',
  no_tariff: 'assign',
  limit_reached: 'upgrade',
  over_limit: 'upgrade',
};

const endingTariffOf = (project: Project) => endingTariff(project.projectProducts, new Date());

const FIX_ACTIONS: Record<Fix, Action<Project>> = {
  restore: restoreProject,
  grant: grantCredits,
  prolong: prolongDemo(endingTariffOf),
  assign: assignTariff,
  upgrade: assignTariff,
};

/** What gets a project in this state serving again. */
export function fixFor(project: Project, state: ServiceState) {
  const tariff = endingTariffOf(project);
  return FIXES[state] === 'assign' && tariff && isDemo(tariff) ? 'prolong' : FIXES[state];
}

export const fixAction = (fix: Fix): Action<Project> => ({
  ...FIX_ACTIONS[fix],
  label: `admin.projects.fix.${fix}`,
});
