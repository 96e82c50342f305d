import { useTranslation } from 'react-i18next';

import type { LogEntry, Project } from '@/api/generated/model';
import { useListProjectHistory } from '@/api/generated/projects';
import { eventOf } from '@/components/log-entries';
import { keyOf } from '@/lib/objects';
import { type Column } from '@/ui/table/column';
import { KEEP_SHOWN, PagedCard, usePaging } from '@/ui/table/paged-table';
import { Dash, Time } from '@/ui/values/values';

import { describeChanges } from './changes';

const columns: Column<LogEntry>[] = [
  { id: 'time', header: 'app.global.time', cell: ({ date }) => <Time value={date} /> },
  {
    id: 'who',
    header: 'admin.history.who',
    cell: ({ initiator }) => initiator?.name ?? initiator?.email ?? <Dash />,
  },
  { id: 'event', header: 'admin.history.event', cell: (entry) => eventOf(entry, entry.message) },
  {
    id: 'changes',
    header: 'admin.history.changes',
    layout: 'wrap',
    cell: (entry) => describeChanges(entry).join(' · ') || <Dash />,
  },
];

export function HistoryCard({ project }: { project: Project }) {
  const { t } = useTranslation();
  const paging = usePaging();
  const query = useListProjectHistory(project.id, paging.params, KEEP_SHOWN);
  return (
    <PagedCard
      title={t('admin.history.title')}

      query={query}
      paging={paging}
      columns={columns}
      rowId={keyOf}
      emptyText={t('admin.history.empty')}
    />
  );
}
