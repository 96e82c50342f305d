import { useTranslation } from 'react-i18next';

import type { Order, OrderLine } from '@/api/generated/model';
import { subtractMoney } from '@/lib/money';
import { SectionCard } from '@/ui/layout/section-card';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { Dash, Money, Percent } from '@/ui/values/values';

const lineColumns = (order: Order): Column<OrderLine>[] => [
  {
    id: 'product',
    header: 'admin.orders.product',
    cell: ({ name, productCode }) => (
      <>
        {name} <code className={name && 'faint'}>{productCode}</code>
      </>
    ),
  },
  {
    id: 'quantity',
    header: 'admin.orders.quantity',
    layout: 'end',
    value: ({ quantity }) => quantity,
    cell: ({ quantity }) => quantity ?? <Dash />,
  },
  {
    id: 'net',
    header: 'admin.orders.without_vat',
    layout: 'end',
    value: (line) => line.priceWithoutVat,
    cell: (line) => <Money amount={line.priceWithoutVat} currency={order} />,
  },
  {
    id: 'rate',
    header: 'admin.orders.vat_rate',
    layout: 'end',
    value: ({ vatRate }) => vatRate,
    cell: ({ vatRate }) => <Percent value={vatRate} />,
  },
  {
    id: 'gross',
    header: 'admin.orders.with_vat',
    layout: 'end',
    value: (line) => line.priceWithVat,
    cell: (line) => <Money amount={line.priceWithVat} currency={order} />,
  },
];

export function LinesCard({ order }: { order: Order }) {
  const { t } = useTranslation();
  const { priceWithoutVat: net, priceWithVat: gross } = order;
  const totals = [
    { label: t('admin.orders.total_without_vat'), amount: net },
    {
      label: t(order.reverseCharge ? 'admin.orders.vat_reverse_charge' : 'admin.orders.vat'),
      amount: gross && subtractMoney(gross, net),
    },
    { label: t('admin.orders.total_with_vat'), amount: gross },
  ].filter(({ amount }) => amount !== undefined);

  return (
    <SectionCard title={t('admin.orders.lines')}>
      <DataTable
        label={t('admin.orders.lines')}
        columns={lineColumns(order)}
        rows={order.lines ?? []}
      />
      <dl className="order-totals">
        {totals.map(({ label, amount }) => (
          <div key={label} className="spread">
            <dt>{label}</dt>
            <dd>
              <Money amount={amount} currency={order} />
            </dd>
          </div>
        ))}
      </dl>
    </SectionCard>
  );
}
