import { useTranslation } from 'react-i18next';

import { useListOrders } from '@/api/generated/orders';
import { pickColumns } from '@/components/list/cells';
import { keyOf } from '@/lib/objects';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';
import { SectionCard } from '@/ui/layout/section-card';
import { DataTable } from '@/ui/table/data-table';

import { orderColumns } from './order-columns';
import { orderList } from './order-list';

const SHOWN = 5;

const columns = pickColumns(orderColumns, ['number', 'created', 'products', 'total', 'status']);

export function LatestOrdersCard({ customerId }: { customerId: number }) {
  const { t } = useTranslation();
  const query = useListOrders({ limit: SHOWN, offset: 0, filter: { customerId } });
  const title = t('admin.orders.latest');
  return (
    <SectionCard title={title}>
      <QueryContent query={query} skeleton={<SkeletonRows count={SHOWN} />}>
        {({ data }) => (
          <DataTable
            label={title}
            columns={columns}
            rows={data}
            rowId={keyOf}
            rowLink={orderList.rowLink}
            emptyText={t('admin.orders.empty')}
          />
        )}
      </QueryContent>
    </SectionCard>
  );
}
