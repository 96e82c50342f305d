import { useTranslation } from 'react-i18next';

import { Notice } from '@/ui/feedback/notice';
import type { Column } from '@/ui/table/column';

import { GroupCard } from './group-card';
import { LineCell } from './line-cell';
import type { Fault } from './reading/statement';
import { describeFault } from './wording';

const COLUMNS: Column<Fault>[] = [
  { id: 'line', header: 'admin.import.line', cell: (fault) => <LineCell place={fault} /> },
  { id: 'cause', header: 'admin.import.reason_header', layout: 'wrap', cell: describeFault },
];

export function FaultsCard({ faults }: { faults: Fault[] }) {
  const { t } = useTranslation();
  return (
    <GroupCard title={t('admin.import.group.unreadable')} rows={faults} columns={COLUMNS}>
      <Notice status="warning">{t('admin.import.unreadable', { count: faults.length })}</Notice>
    </GroupCard>
  );
}
