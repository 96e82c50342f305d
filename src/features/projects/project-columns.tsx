import { t } from 'i18next';

import type { Project, ProjectListItem, ProjectSort } from '@/api/generated/model';
import { dateValue } from '@/components/list/export/sheet';
import type { ListColumn } from '@/components/list/list';
import { inLanguage, PROJECT_TYPE_LABELS } from '@/components/product-labels';
import { formatSpan, labelOf, yesOrNo } from '@/i18n/labels';
import { toReadableUrl } from '@/lib/domains';
import { CONCERNS, serviceStatus } from '@/lib/service-status';
import { currentTariff, lastTariff } from '@/lib/tariffs';
import { joined } from '@/lib/text';
import { toWebUrl } from '@/lib/urls';
import { formatChange } from '@/ui/values/change';
import { labelsOf } from '@/ui/values/status-badge';

import { knownStateOf, SERVICE_STATES, ServiceBadge } from './status/service-badge';

const domainOf = ({ url }: Project) => url && toReadableUrl(toWebUrl(url)?.host ?? url);

/** The share of its limit that the busiest service has used, in per cent. */
function usedShareOf({ usage }: ProjectListItem) {
  const shares = (usage ?? []).flatMap(({ used, limit }) => (limit > 0 ? used / limit : []));
  return shares.length > 0 ? Math.floor(Math.max(...shares) * 100) : undefined;
}

function usageOf(project: ProjectListItem) {
  if (typeof project.credits === 'number')
    return t('app.product.credits', { count: Math.floor(project.credits) });
  const share = usedShareOf(project);
  return share === undefined ? undefined : t('admin.projects.share_of_limit', { share });
}

/** The figures that put the row in a view of projects to call. */
const concernsOf = ({ creditDaysLeft, usageChange, limitShare }: ProjectListItem) =>
  joined(
    CONCERNS.creditLow(creditDaysLeft)
      ? t('admin.projects.lasts', { count: creditDaysLeft ?? 0 })
      : '',
    CONCERNS.outgrowing(limitShare) ? t('admin.projects.limit_share', { share: limitShare }) : '',
    CONCERNS.usageFalling(usageChange)
      ? t('admin.projects.usage_change', { change: formatChange(usageChange ?? 0) })
      : '',
  );

function tariffNameOf({ projectProducts }: Project) {
  const tariff = currentTariff(projectProducts, new Date());
  return inLanguage(tariff?.productName, tariff?.productNameCs);
}

function stoppedSince(project: ProjectListItem) {
  const { state, date } = serviceStatus(project, new Date());
  return state === 'expired' ? formatSpan(date, undefined) : undefined;
}

export const projectColumns: ListColumn<ProjectListItem, ProjectSort>[] = [
  {
    id: 'name',
    header: 'app.global.name',
    sortKey: 'name',
    layout: 'stretch',
    isPrimary: true,
    value: ({ name }) => name,
    below: (project) => joined(labelOf(PROJECT_TYPE_LABELS, project.type), domainOf(project)),
    exportsWith: 'type',
  },
  {
    id: 'domain',
    header: 'admin.projects.domain',
    layout: 'stretch',
    isOptional: true,
    value: domainOf,
  },
  {
    id: 'type',
    isOptional: true,
    header: 'admin.projects.type',
    sortKey: 'type',
    value: ({ type }) => labelOf(PROJECT_TYPE_LABELS, type),
  },
  {
    id: 'owner',
    header: 'admin.projects.owner',
    sortKey: 'owner',
    layout: 'stretch',
    value: ({ owner }) => owner?.name,
  },
  {
    id: 'tariff',
    header: 'admin.projects.tariff',
    value: tariffNameOf,
    below: ({ projectProducts }) => formatSpan(undefined, lastTariff(projectProducts)?.validTo),
    exportsWith: 'validTo',
  },
  {
    id: 'validTo',
    isOptional: true,
    header: 'admin.projects.valid_to',
    sortKey: 'validTo',
    value: ({ projectProducts }) => dateValue(lastTariff(projectProducts)?.validTo),
  },
  {
    id: 'usage',
    header: 'admin.projects.usage_or_credit',
    layout: 'end',
    value: usageOf,
    below: concernsOf,
    exportsWith: 'concerns',
  },
  { id: 'concerns', header: 'admin.projects.concerns', isOptional: true, value: concernsOf },
  {
    id: 'renewal',
    isOptional: true,
    header: 'admin.projects.renewal',
    value: ({ automaticRenewal }) => yesOrNo(automaticRenewal),
  },
  {
    id: 'internal',
    header: 'admin.projects.internal',
    isOptional: true,
    value: ({ internal }) => yesOrNo(internal),
  },
  {
    id: 'created',
    header: 'app.global.created',
    sortKey: 'created',
    isOptional: true,
    value: ({ created }) => dateValue(created),
  },
  {
    id: 'state',
    header: 'app.global.state',
    value: (project) => labelOf(labelsOf(SERVICE_STATES), knownStateOf(project)),
    below: stoppedSince,
    cell: (project) => <ServiceBadge project={project} />,
  },
];
