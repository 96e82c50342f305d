import { t } from 'i18next';
import { Archive, Trash2 } from 'lucide-react';

import type { OrderName, ProjectDetail } from '@/api/generated/model';
import { useListProjectOrders } from '@/api/generated/orders';
import {
  getArchiveProjectMutationOptions,
  getDeleteProjectMutationOptions,
  useGetProjectWallet,
} from '@/api/generated/projects';
import { WHOLE_LIST } from '@/api/lists/call-list';
import type { Action } from '@/components/actions/action';
import { byId, mutates } from '@/components/actions/mutates';
import { withDependents } from '@/components/dependents';
import { formatDate, formatNumber } from '@/lib/format';
import { formatMoney } from '@/lib/money';
import { isOpen, numberOf } from '@/lib/orders';
import { hasEnded, lastTariff } from '@/lib/tariffs';

type Kind = 'archive' | 'delete';

/** A project with what depends on it. `openOrders` is undefined while they are not known. */
export function useRemovable({ project, dependents }: ProjectDetail) {
  const orders = useListProjectOrders(project.id, WHOLE_LIST, { query: { enabled: !dependents } });
  const wallet = useGetProjectWallet(project.id, { query: { enabled: project.type === 'api' } });
  const openOrders: OrderName[] | undefined =
    dependents?.openOrders ?? orders.data?.data.filter(isOpen);
  return { ...project, dependents, openOrders, credits: wallet.data?.credits };
}

type Removable = ReturnType<typeof useRemovable>;

function nameDependents({ projectProducts, dependents, openOrders, credits }: Removable) {
  const { unbilledOverlimits = [], unfinishedJobs = 0, unfinishedTests = 0 } = dependents ?? {};
  const tariff = lastTariff(projectProducts);
  const values = {
    orders: openOrders?.map(numberOf).join(', '),
    overlimits: unbilledOverlimits.map((total) => formatMoney(total.amount, total)).join(' + '),
    tariff: tariff?.validTo && !hasEnded(tariff, new Date()) && formatDate(tariff.validTo),
    credits: credits && formatNumber(credits),
    jobs: unfinishedJobs,
    tests: unfinishedTests,
  };
  return (['orders', 'overlimits', 'tariff', 'credits', 'jobs', 'tests'] as const).map(
    (kind) =>
      Boolean(values[kind]) && t(`admin.projects.dependents.${kind}`, { value: values[kind] }),
  );
}

function warningOf(kind: Kind, { dependents, openOrders }: Removable) {
  if (!openOrders) return 'admin.projects.warning.orders_unknown';
  if (kind === 'delete' && !dependents) return 'admin.projects.warning.overlimits_unknown';
  if (kind === 'delete' && dependents?.unbilledOverlimits.length)
    return 'admin.projects.warning.overlimits';
  return openOrders.length > 0 ? 'admin.projects.warning.orders' : undefined;
}

const removal = (kind: Kind) =>
  ({
    label: `admin.projects.${kind}.label`,
    isRare: true,
    question: {
      title: `admin.projects.${kind}.title`,
      text: (project: Removable) =>
        withDependents(t(`admin.projects.${kind}.text`), nameDependents(project)),
      cancel: 'app.global.cancel',
    },
    warning: (project: Removable) => warningOf(kind, project),
    done: `admin.projects.${kind}.done`,
    failed: `admin.projects.${kind}.failed`,
    leavesTo: { to: '/validation/projects' },
  }) as const;

export const removalActions: Action<Removable>[] = [
  {
    ...removal('archive'),
    icon: Archive,
    isOffered: ({ archivedAt }) => !archivedAt,
    ...mutates(getArchiveProjectMutationOptions, byId),
  },
  {
    ...removal('delete'),
    icon: Trash2,
    tone: 'danger',
    ...mutates(getDeleteProjectMutationOptions, byId),
  },
];
