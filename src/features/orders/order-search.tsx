import { ReceiptText } from 'lucide-react';

import { getListOrdersQueryOptions } from '@/api/generated/orders';
import { OrderStatusBadge } from '@/components/order-status';
import { recordLink } from '@/components/record-link';
import { type PaletteSource, searchParams } from '@/components/search/source';
import { formatMoney } from '@/lib/money';
import { numberOf, variableSymbolOf } from '@/lib/orders';

export const orderSearch: PaletteSource = {
  title: 'admin.orders.title',
  icon: ReceiptText,
  listPath: '/validation/orders/list',
  async find(queryClient, search) {
    const { data } = await queryClient.query(getListOrdersQueryOptions(searchParams(search)));
    return data.map((order) => ({
      id: order.id,
      title: numberOf(order),
      detail: [order.customer?.name, order.billing?.name, formatMoney(order.priceWithoutVat, order)]
        .filter(Boolean)
        .join(' · '),
      status: <OrderStatusBadge status={order.status} />,
      link: recordLink('order', order.id),
      numbers: [order.number, order.invoiceNumber, order.proformaNumber, variableSymbolOf(order)],
    }));
  },
};
