import { Box, chakra, Flex } from '@chakra-ui/react';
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
    layout: 'wrap',
    cell: ({ name, productCode }) => (
      <>
        {name} <chakra.code color={name && 'fg.subtle'}>{productCode}</chakra.code>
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
      <Box as="dl" px="4" py="2" borderTopWidth="1px" fontSize="table">
        {totals.map(({ label, amount }) => (
          <Flex
            key={label}
            justify="space-between"
            maxW="xs"
            ms="auto"
            py="1"
            _last={{ fontWeight: 'semibold' }}
          >
            <dt>{label}</dt>
            <dd>
              <Money amount={amount} currency={order} />
            </dd>
          </Flex>
        ))}
      </Box>
    </SectionCard>
  );
}
