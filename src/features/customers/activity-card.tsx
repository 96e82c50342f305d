import { Text } from '@chakra-ui/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useListCustomerActions } from '@/api/generated/customers';
import type { Customer, CustomerAction } from '@/api/generated/model';
import { isAboutStaff } from '@/components/log-entries';
import { keyOf } from '@/lib/objects';
import { optionsOf, Select } from '@/ui/controls/select';
import { SectionCard } from '@/ui/layout/section-card';
import { type Column } from '@/ui/table/column';
import { KEEP_SHOWN, PagedCard, usePaging } from '@/ui/table/paged-table';
import { Dash, Time } from '@/ui/values/values';

import { ACTION_LABELS, eventName } from './activity-labels';

const columns: Column<CustomerAction>[] = [
  {
    id: 'time',
    header: 'app.global.time',
    value: ({ createdAt }) => createdAt,
    cell: ({ createdAt }) => <Time value={createdAt} />,
  },
  { id: 'type', header: 'admin.orders.type', cell: ({ type }) => eventName(type) },
  {
    id: 'staff',
    header: 'admin.activity.staff',
    value: ({ staffName }) => staffName,
    cell: ({ staffName }) => staffName ?? <Dash />,
  },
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

  if (isAboutStaff(query.data?.data ?? [], customer))
    return (
      <SectionCard title={t('admin.activity.title')}>
        <Text p="4" color="fg.muted">
          {t('admin.activity.of_staff')}
        </Text>
      </SectionCard>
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
      rowId={keyOf}
      emptyText={t(type ? 'admin.list.no_match' : 'admin.activity.empty')}
    />
  );
}
