import { FolderKanban } from 'lucide-react';

import { getListProjectsQueryOptions } from '@/api/generated/projects';
import { PROJECT_TYPE_LABELS } from '@/components/product-labels';
import { recordLink } from '@/components/record-link';
import { type Fact, type PaletteSource, searchParams } from '@/components/search/source';
import { labelOf } from '@/i18n/labels';
import { toReadableDomain, toReadableUrl } from '@/lib/domains';

import { ServiceBadge } from './status/service-badge';

export const projectSearch: PaletteSource = {
  title: 'admin.projects.title',
  icon: FolderKanban,
  listPath: '/validation/projects',
  async find(queryClient, search) {
    const { data } = await queryClient.query(getListProjectsQueryOptions(searchParams(search)));
    return data.map((project) => ({
      id: project.id,
      title: project.name,
      detail: [
        labelOf(PROJECT_TYPE_LABELS, project.type),
        project.url && toReadableUrl(project.url),
        project.owner?.name,
      ]
        .filter(Boolean)
        .join(' · '),
      status: <ServiceBadge project={project} />,
      link: recordLink('project', project.id),
      facts: (project.alternativeDomains ?? []).map((domain): Fact => [
        'admin.projects.domain',
        toReadableDomain(domain),
      ]),
    }));
  },
};
