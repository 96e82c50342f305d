import { useTranslation } from 'react-i18next';

import { useListCustomerTimeline } from '@/api/generated/customers';
import type { Customer, TimelineEvent } from '@/api/generated/model';
import { RelatedLink } from '@/components/record-link';
import type { Column } from '@/ui/table/column';
import { KEEP_SHOWN, PagedCard, usePaging } from '@/ui/table/paged-table';
import { Dash, Time } from '@/ui/values/values';

import { eventName } from '../activity-labels';

const columns: Column<TimelineEvent>[] = [
  { id: 'time', header: 'app.global.time', cell: ({ at }) => <Time value={at} /> },
  { id: 'event', header: 'admin.history.event', cell: ({ type }) => eventName(type) },
  {
    id: 'detail',
    header: 'admin.activity.detail',
    layout: 'wrap',
    cell: ({ record, text, staffName }) =>
      record ? (
        <RelatedLink record={record} />
      ) : (
        [staffName, text].filter(Boolean).join(': ') || <Dash />
      ),
  },
];

export function TimelineCard({ customer }: { customer: Customer }) {
  const { t } = useTranslation();
  const paging = usePaging();
  const query = useListCustomerTimeline(customer.id, paging.params, KEEP_SHOWN);
  return (
    <PagedCard
      title={t('admin.customers.timeline')}

      query={query}
      paging={paging}
      columns={columns}
      emptyText={t('admin.activity.empty')}
    />
  );
}
