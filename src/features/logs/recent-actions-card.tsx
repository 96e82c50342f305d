import { useTranslation } from 'react-i18next';

import { useListLogs } from '@/api/generated/logs';
import { pickColumns } from '@/components/list/cells';
import { keyOf } from '@/lib/objects';
import { KEEP_SHOWN, PagedCard, usePaging } from '@/ui/table/paged-table';
import { TextLink } from '@/ui/values/text';

import { logColumns } from './log-columns';

const columns = pickColumns(logColumns, [
  'date',
  'device',
  'type',
  'message',
  'eventData',
  'success',
]);

export function RecentActionsCard({ staffId }: { staffId: number }) {
  const { t } = useTranslation();
  const paging = usePaging();
  const query = useListLogs({ ...paging.params, filter: { initiatorId: staffId } }, KEEP_SHOWN);
  const openLog = (
    <TextLink to="/admin/logs" search={{ initiatorId: String(staffId) }}>
      {t('admin.admin_logs.open')}
    </TextLink>
  );

  return (
    <PagedCard
      title={t('admin.staff.recent_actions')}
      actions={openLog}
      query={query}
      paging={paging}
      columns={columns}
      rowId={keyOf}
      emptyText={t('admin.admin_logs.table.empty_text')}
    />
  );
}
