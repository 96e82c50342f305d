import type { RowSelectionState } from '@tanstack/react-table';
import { t } from 'i18next';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { ORDER_STATUSES, OrderStatusBadge } from '@/components/order-status';
import { RecordLink } from '@/components/record-link';
import { CardRow } from '@/components/record-page';
import { StaffAvatar } from '@/components/staff-avatar';
import { CURRENCIES } from '@/lib/money';
import { keyOf } from '@/lib/objects';
import { fullName, useCurrentUser } from '@/session/current-user';
import { Chart } from '@/ui/chart/chart';
import { type Column, type Sorting } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { usePaging } from '@/ui/table/paged-table';
import { Pagination } from '@/ui/table/pagination';
import { CopyText } from '@/ui/values/copy-text';
import { Fact, FactList } from '@/ui/values/details';
import { JsonTree } from '@/ui/values/json-tree';
import { Picture } from '@/ui/values/picture';
import { Credits, Dash, ExternalLink, Money, Percent, Time } from '@/ui/values/values';

import { Sample } from './sample';

const ROWS = Object.keys(ORDER_STATUSES).map((status, index) => ({
  id: index + 1,
  status,
  amount: 390.5 * 3 ** index,
}));
const MOMENT = '2026-07-15T06:30:00Z';
const EVENT = { input: { seen: true }, changes: [{ record: 'orders/42' }] };

const columns: Column<(typeof ROWS)[number], 'amount'>[] = [
  { id: 'id', header: 'app.global.id', cell: ({ id }) => <CopyText text={`OBJ-2026-000${id}`} /> },
  {
    id: 'state',
    header: 'app.global.state',
    cell: ({ status }) => <OrderStatusBadge status={status} />,
  },
  {
    id: 'amount',
    header: 'admin.orders.amount',
    sortKey: 'amount',
    layout: 'end',
    cell: ({ amount }) => <Money amount={amount} currency={CURRENCIES.CZK} />,
  },
  {
    id: 'data',
    header: 'admin.admin_logs.table.event_data',
    cell: () => t('admin.admin_logs.show'),
    expansion: ({ id }) => id < 3 && <JsonTree value={EVENT} />,
  },
];

export function DataSamples() {
  const { t } = useTranslation();
  const user = useCurrentUser();
  const paging = usePaging();
  const [sorting, setSorting] = useState<Sorting>();
  const [selection, setSelection] = useState<RowSelectionState>({ 2: true });
  const chart = {
    summary: t('admin.style_guide.data'),
    axisName: t('admin.dashboard.hour'),
    labels: ['8:00', '9:00', '10:00', '11:00'],
  };
  const requests = {
    name: t('admin.dashboard.requests'),
    color: 'teal' as const,
    values: [120, 340, 280, 410],
  };

  return (
    <>
      <Sample name="StatusBadge, Picture, StaffAvatar">
        {[...Object.keys(ORDER_STATUSES), 'other'].map((status) => (
          <OrderStatusBadge key={status} status={status} />
        ))}
        <Picture link="/favicon.svg" size="medium" />
        <Picture link={undefined} size="medium" />
        <StaffAvatar member={user} />
      </Sample>
      <Sample name="Fact, Money, Figure, Time, RecordLink" isFlush>
        <FactList>
          <Fact label={t('admin.orders.amount')}>
            <Money amount={1234.5} currency={CURRENCIES.EUR} />
          </Fact>
          <Fact label={t('admin.dashboard.credits')}>
            <Credits value={120.139} />
          </Fact>
          <Fact label={t('admin.orders.vat_rate')}>
            <Percent value={21} />
          </Fact>
          <Fact label={t('app.global.time')}>
            <Time value={MOMENT} />
          </Fact>
          <Fact label={t('admin.staff.member')}>
            <RecordLink kind="staff" id={user.id}>
              {fullName(user)}
            </RecordLink>
          </Fact>
          <Fact label={t('admin.partners.link')}>
            <ExternalLink url="https://firma.example" />
          </Fact>
          <Fact label={t('admin.translations.state.missing')}>
            <Dash />
          </Fact>
        </FactList>
      </Sample>
      <Sample name="DataTable, JsonTree, Pagination" isFlush>
        <DataTable
          label={t('admin.style_guide.data')}
          columns={columns}
          rows={sorting?.order === 'desc' ? ROWS.toReversed() : ROWS}
          rowId={keyOf}
          rowName={keyOf}
          sorting={sorting}
          onSort={setSorting}
          selection={selection}
          onSelect={setSelection}
        />
        <Pagination {...paging} totalCount={1500} />
      </Sample>
      <CardRow>
        <Sample name="Chart: line" isFlush>
          <Chart
            {...chart}
            kind="line"
            series={[
              requests,
              { name: t('admin.dashboard.credits'), color: 'red', values: [30, 20, 50, 45] },
            ]}
          />
        </Sample>
        <Sample name="Chart: bar" isFlush>
          <Chart {...chart} kind="bar" series={[requests]} />
        </Sample>
        <Sample name="Chart: []" isFlush>
          <Chart {...chart} kind="bar" series={[]} />
        </Sample>
      </CardRow>
    </>
  );
}
