import type { Order } from '@/api/generated/model';
import { inLanguage } from '@/components/product-labels';
import { dayOf, today } from '@/lib/dates';
import { isOpen, isOverdue } from '@/lib/orders';

export function whyNotOpen(order: Order) {
  if (isOpen(order)) return undefined;
  return order.status === 'done'
    ? 'app.product.cause.order_paid'
    : 'app.product.cause.order_closed';
}

export const productsOf = (order: Order) =>
  (order.lines ?? [])
    .map((line) => inLanguage(line.name, line.nameCs) ?? line.productCode)
    .join(', ');

export function whyNoReminder(order: Order) {
  if (!isOverdue(order, today())) return 'app.product.cause.not_overdue';
  return order.remindedAt && dayOf(order.remindedAt) === today()
    ? 'app.product.cause.reminded_today'
    : undefined;
}
