import { t } from 'i18next';
import { ReceiptText } from 'lucide-react';

import type { Order } from '@/api/generated/model';
import { getListOrdersQueryOptions } from '@/api/generated/orders';
import { OrderStatusBadge } from '@/components/order-status';
import { recordLink } from '@/components/record-link';
import { type Fact, type PaletteSource, searchParams } from '@/components/search/source';
import { formatMoney } from '@/lib/money';
import { numberOf, variableSymbolOf } from '@/lib/orders';
import { joined } from '@/lib/text';

/** The amount that the customer knows is the one with VAT. */
const amountOf = (order: Order) =>
  order.priceWithVat === undefined
    ? t('admin.import.without_vat', { amount: formatMoney(order.priceWithoutVat, order) })
    : formatMoney(order.priceWithVat, order);

export const orderSearch: PaletteSource = {
  title: 'admin.orders.title',
  icon: ReceiptText,
  listPath: '/validation/orders/list',
  async find(queryClient, search) {
    const { data } = await queryClient.query(getListOrdersQueryOptions(searchParams(search)));
    return data.map((order) => ({
      id: order.id,
      title: numberOf(order),
      detail: joined(amountOf(order), order.customer?.name, order.billing?.name),
      status: <OrderStatusBadge status={order.status} />,
      link: recordLink('order', order.id),
      facts: [
        ['admin.orders.number', order.number],
        ['admin.orders.invoice', order.invoiceNumber],
        ['admin.orders.symbol_short', variableSymbolOf(order)],
        ['admin.orders.proforma', order.proformaNumber],
        ['admin.orders.total_with_vat', order.priceWithVat],
        ['admin.orders.total_without_vat', order.priceWithoutVat],
        ['app.global.email', order.customer?.email],
        ['app.global.phone', order.customer?.phone],
        ['app.product.billing.ic', order.billing?.ic],
        ['admin.orders.project', order.project?.name],
        ['admin.orders.website', order.project?.url],
        ...(order.payments ?? []).map(({ bankReference }): Fact => [
          'admin.payments.reference',
          bankReference,
        ]),
      ],
    }));
  },
};
