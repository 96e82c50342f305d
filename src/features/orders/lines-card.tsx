import { chakra } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import type { Order, OrderLine } from '@/api/generated/model';
import { inLanguage } from '@/components/product-labels';
import { SectionCard } from '@/ui/layout/section-card';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { Dash, Money, Percent } from '@/ui/values/values';

import { OrderTotals } from './order-totals';

const lineColumns = (order: Order): Column<OrderLine>[] => [
  {
    id: 'product',
    header: 'admin.orders.product',
    layout: 'wrap',
    cell: ({ name, nameCs, productCode }) => (
      <>
        {inLanguage(name, nameCs)}{' '}
        <chakra.code color={name && 'fg.subtle'}>{productCode}</chakra.code>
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
  return (
    <SectionCard
      title={t('admin.orders.lines')}
      hint={order.discount && t('admin.sales.discounted', { ...order.discount })}
    >
      <DataTable
        label={t('admin.orders.lines')}
        columns={lineColumns(order)}
        rows={order.lines ?? []}
      />
      <OrderTotals
        net={order.priceWithoutVat}
        gross={order.priceWithVat}
        isReverseCharge={order.reverseCharge}
        currency={order}
      />
    </SectionCard>
  );
}
