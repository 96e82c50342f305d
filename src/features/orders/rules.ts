import type { Order } from '@/api/generated/model';
import { isOpen } from '@/lib/orders';

export function whyNotOpen(order: Order) {
  if (isOpen(order)) return undefined;
  return order.status === 'done'
    ? 'app.product.cause.order_paid'
    : 'app.product.cause.order_closed';
}

export const productsOf = (order: Order) =>
  (order.lines ?? []).map((line) => line.name ?? line.productCode).join(', ');
