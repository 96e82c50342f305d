import { useTranslation } from 'react-i18next';

import { useGetCustomerTotals } from '@/api/generated/customers';
import type { CurrencyTotals, Customer } from '@/api/generated/model';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';
import { SectionCard } from '@/ui/layout/section-card';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { Money } from '@/ui/values/values';

const columns: Column<CurrencyTotals>[] = [
  { id: 'currency', header: 'admin.orders.currency', cell: ({ currencyCode }) => currencyCode },
  {
    id: 'revenue',
    header: 'admin.customers.paid_net',
    layout: 'end',
    cell: (totals) => <Money amount={totals.revenue} currency={totals} />,
  },
  {
    id: 'due',
    header: 'admin.customers.due_gross',
    layout: 'end',
    cell: (totals) => <Money amount={totals.due} currency={totals} />,
  },
];

export function RevenueCard({ customer }: { customer: Customer }) {
  const { t } = useTranslation();
  const query = useGetCustomerTotals(customer.id);
  const title = t('admin.customers.revenue');
  return (
    <SectionCard title={title}>
      <QueryContent query={query} skeleton={<SkeletonRows count={2} />}>
        {({ currencies }) => (
          <DataTable
            label={title}
            columns={columns}
            rows={currencies}
            emptyText={t('admin.orders.empty')}
          />
        )}
      </QueryContent>
    </SectionCard>
  );
}
