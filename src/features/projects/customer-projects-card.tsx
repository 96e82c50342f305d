import { useTranslation } from 'react-i18next';

import { useListProjects } from '@/api/generated/projects';
import { pickColumns } from '@/components/list/cells';
import { keyOf } from '@/lib/objects';
import { KEEP_SHOWN, PagedCard, usePaging } from '@/ui/table/paged-table';

import { projectColumns } from './project-columns';
import { projectList } from './project-list';

const columns = pickColumns(projectColumns, ['name', 'tariff', 'usage', 'state']);

export function CustomerProjectsCard({ customerId }: { customerId: number }) {
  const { t } = useTranslation();
  const paging = usePaging();
  const query = useListProjects({ ...paging.params, filter: { customerId } }, KEEP_SHOWN);
  return (
    <PagedCard
      title={t('admin.projects.title')}

      query={query}
      paging={paging}
      columns={columns}
      rowId={keyOf}
      rowLink={projectList.rowLink}
      emptyText={t('admin.projects.empty')}
    />
  );
}
