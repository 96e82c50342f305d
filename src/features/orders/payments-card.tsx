import { useTranslation } from 'react-i18next';

import type { Order, Payment } from '@/api/generated/model';
import { useRowActions } from '@/components/actions/row-actions';
import { labelOf } from '@/i18n/labels';
import { formatMoney } from '@/lib/money';
import { takesParts } from '@/lib/orders';
import { SectionCard } from '@/ui/layout/section-card';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { StatusBadge } from '@/ui/values/status-badge';
import { Clipped, Dash, Money, Time } from '@/ui/values/values';

import { movePayment } from './corrections/actions';
import { METHOD_LABELS, PAYMENT_STATUSES } from './labels';

const columns: Column<Payment & { order: Order }>[] = [
  {
    id: 'status',
    header: 'admin.orders.status',
    cell: ({ status }) => <StatusBadge value={status} statuses={PAYMENT_STATUSES} />,
  },
  {
    id: 'method',
    header: 'admin.orders.method',
    cell: ({ method }) => labelOf(METHOD_LABELS, method) ?? <Dash />,
  },
  {
    id: 'paid',
    header: 'admin.orders.paid',
    cell: ({ paidAt }) => <Time value={paidAt} dateOnly />,
    below: ({ confirmedBy }) => confirmedBy,
  },
  {
    id: 'reference',
    header: 'admin.payments.reference',
    layout: 'stretch',
    cell: ({ bankReference }) => <Clipped text={bankReference} />,
  },
  {
    id: 'amount',
    header: 'admin.orders.amount',
    layout: 'end',
    cell: ({ amount, order }) => <Money amount={amount} currency={order} />,
  },
];

export function PaymentsCard({ order }: { order: Order }) {
  const { t } = useTranslation();
  const title = t('admin.payments.title');
  const actions = useRowActions([movePayment], ({ amount = 0 }) => formatMoney(amount, order));
  if (!order.payments) return null;
  return (
    <SectionCard title={title}>
      <DataTable
        label={title}
        columns={takesParts(order) ? [...columns, actions.column] : columns}
        rows={order.payments.map((payment) => ({ ...payment, order }))}
        emptyText={t('admin.payments.empty')}
      />
      {actions.dialog}
    </SectionCard>
  );
}
