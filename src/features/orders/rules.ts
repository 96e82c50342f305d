import type { Order } from '@/api/generated/model';
import { type Day, dayOf, instantOf } from '@/lib/dates';
import { isOpen } from '@/lib/orders';

export function whyNotOpen(order: Order) {
  if (isOpen(order)) return undefined;
  return order.status === 'done'
    ? 'app.product.cause.order_paid'
    : 'app.product.cause.order_closed';
}

export const numberOf = (order: Order) => order.number ?? `#${order.id}`;

export const variableSymbolOf = (order: Order) =>
  order.variableSymbol ?? order.proformaNumber?.replace(/\D/g, '');

export const productsOf = (order: Order) =>
  (order.lines ?? []).map((line) => line.name ?? line.productCode).join(', ');

/** The payment that "mark as paid" confirms: the one that waits, or else the last attempt. */
export const paymentToConfirm = ({ payments }: Order) =>
  payments?.findLast(({ status }) => status === 'pending') ?? payments?.at(-1);

/** Staff know the day only. Its noon is the same day in UTC, whatever a server does with it. */
export function paymentTime(order: Order, day: Day, now: Date) {
  const guess = day === dayOf(now) ? now : instantOf(`${day} 12:00`);
  return new Date(Math.max(guess.getTime(), Date.parse(order.createdAt)));
}
