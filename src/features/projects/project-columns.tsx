import { t } from 'i18next';

import type { Project, ProjectListItem, ProjectSort } from '@/api/generated/model';
import { dateValue } from '@/components/list/export/sheet';
import type { ListColumn } from '@/components/list/list';
import { PROJECT_TYPE_LABELS } from '@/components/product-labels';
import { labelOf, yesOrNo } from '@/i18n/labels';
import { currentTariff, lastTariff } from '@/lib/tariffs';
import { toWebUrl } from '@/lib/urls';
import { labelsOf } from '@/ui/values/status-badge';
import { TwoLines } from '@/ui/values/text';
import { Clipped } from '@/ui/values/values';

import { knownStateOf, SERVICE_STATES, ServiceBadge } from './status/service-badge';

const domainOf = ({ url }: Project) => url && (toWebUrl(url)?.host ?? url);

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

export const projectColumns: ListColumn<ProjectListItem, ProjectSort>[] = [
  {
    id: 'name',
    header: 'app.global.name',
    sortKey: 'name',
    layout: 'stretch',
    isPrimary: true,
    value: ({ name }) => name,
    cell: (project) => (
      <TwoLines>
        <Clipped text={project.name} />
        {project.url && <Clipped text={domainOf(project)} />}
      </TwoLines>
    ),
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
    value: ({ projectProducts }) => currentTariff(projectProducts, new Date())?.productName,
  },
  {
    id: 'validTo',
    header: 'admin.projects.valid_to',
    sortKey: 'validTo',
    value: ({ projectProducts }) => dateValue(lastTariff(projectProducts)?.validTo),
  },
  { id: 'usage', header: 'admin.projects.usage_or_credit', layout: 'end', value: usageOf },
  {
    id: 'renewal',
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
    cell: (project) => <ServiceBadge project={project} />,
  },
];
