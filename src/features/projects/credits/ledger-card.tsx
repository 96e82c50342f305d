import { useTranslation } from 'react-i18next';

import type { LedgerDay, Project } from '@/api/generated/model';
import { useListCreditLedger } from '@/api/generated/projects';
import { formatDay } from '@/lib/format';
import { SectionCard } from '@/ui/layout/section-card';
import type { Column } from '@/ui/table/column';
import { KEEP_SHOWN, PagedTable, usePaging } from '@/ui/table/paged-table';
import { Fact, FactList } from '@/ui/values/details';
import { Numeric } from '@/ui/values/text';
import { Credits } from '@/ui/values/values';

const MOVEMENTS = ['bought', 'granted', 'used', 'expired'] as const;

const columns: Column<LedgerDay>[] = [
  {
    id: 'day',
    header: 'admin.dashboard.day',
    cell: ({ day }) => <Numeric>{formatDay(day)}</Numeric>,
  },
  ...MOVEMENTS.map((kind): Column<LedgerDay> => ({
    id: kind,
    header: `admin.ledger.${kind}`,
    layout: 'end',
    cell: (day) => <Credits value={day[kind] || undefined} />,
  })),
  {
    id: 'balance',
    header: 'admin.credits.balance',
    layout: 'end',
    cell: ({ balance }) => <Credits value={balance} />,
  },
];

export function LedgerCard({ project }: { project: Project }) {
  const { t } = useTranslation();
  const paging = usePaging();
  const query = useListCreditLedger(project.id, paging.params, KEEP_SHOWN);
  const totals = query.data?.totals;
  const title = t('admin.ledger.title');

  return (
    <SectionCard title={title}>
      {totals && (
        <FactList>
          {MOVEMENTS.map((kind) => (
            <Fact key={kind} label={t(`admin.ledger.${kind}`)}>
              <Credits value={totals[kind]} />
            </Fact>
          ))}
        </FactList>
      )}
      <PagedTable
        label={title}
        query={query}
        paging={paging}
        columns={columns}
        emptyText={t('admin.ledger.empty')}
      />
    </SectionCard>
  );
}
