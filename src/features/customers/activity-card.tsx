import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useListCustomerActions } from '@/api/generated/customers';
import type { Customer, CustomerAction } from '@/api/generated/model';
import { optionsOf, Select } from '@/ui/select';
import { type Column, idOf } from '@/ui/table/column';
import { KEEP_SHOWN, PagedCard, usePaging } from '@/ui/table/paged-table';
import { Dash, Time } from '@/ui/values';

import { ACTION_LABELS, eventName } from './activity-labels';

const columns: Column<CustomerAction>[] = [
  { id: 'time', header: 'app.global.time', cell: ({ createdAt }) => <Time value={createdAt} /> },
  { id: 'type', header: 'admin.orders.type', cell: ({ type }) => eventName(type) },
  { id: 'staff', header: 'admin.activity.staff', cell: ({ staffName }) => staffName ?? <Dash /> },
  {
    id: 'detail',
    header: 'admin.activity.detail',
    layout: 'wrap',
    cell: ({ message }) => message ?? <Dash />,
  },
];

export function ActivityCard({ customer }: { customer: Customer }) {
  const { t } = useTranslation();
  const paging = usePaging();
  const [type, setType] = useState('');
  const query = useListCustomerActions(
    { userId: customer.id, type: type || undefined, ...paging.params },
    KEEP_SHOWN,
  );

  function choose(chosen: string) {
    setType(chosen);
    paging.onPage(1);
  }

  return (
    <PagedCard
      title={t('admin.activity.title')}
      actions={
        <Select
          aria-label={t('admin.orders.type')}
          width="auto"
          value={type}
          options={[
            { value: '', label: t('admin.activity.all_types') },
            ...optionsOf(ACTION_LABELS),
          ]}
          onChange={choose}
        />
      }

      query={query}
      paging={paging}
      columns={columns}
      rowId={idOf}
      emptyText={t(type ? 'admin.list.no_match' : 'admin.activity.empty')}
    />
  );
}
