import { useTranslation } from 'react-i18next';

import type { Order, Payment, PaymentStatus } from '@/api/generated/model';
import { labelOf } from '@/i18n/labels';
import { SectionCard } from '@/ui/section-card';
import { type Status, StatusBadge } from '@/ui/status-badge';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { Dash, Money, Time } from '@/ui/values';

import { METHOD_LABELS } from './labels';

const PAYMENT_STATUSES = {
  pending: { label: 'app.product.payment_status.pending', color: 'gray' },
  paid: { label: 'app.product.payment_status.paid', color: 'green' },
  failed: { label: 'app.product.payment_status.failed', color: 'red' },
  canceled: { label: 'app.product.payment_status.canceled', color: 'red' },
} satisfies Record<PaymentStatus, Status>;

const paymentColumns = (order: Order): Column<Payment>[] => [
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
  },
  {
    id: 'confirmedBy',
    header: 'admin.orders.confirmed_by',
    cell: ({ confirmedBy }) => confirmedBy ?? <Dash />,
  },
  {
    id: 'amount',
    header: 'admin.orders.amount',
    layout: 'end',
    cell: ({ amount }) => <Money amount={amount} currency={order} />,
  },
];

export function PaymentsCard({ order }: { order: Order }) {
  const { t } = useTranslation();
  const title = t('admin.payments.title');
  return (
    <SectionCard title={title}>
      <DataTable
        label={title}
        columns={paymentColumns(order)}
        rows={order.payments ?? []}
        emptyText={t('admin.payments.empty')}
      />
    </SectionCard>
  );
}
