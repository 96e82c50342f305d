import type { Order } from '@/api/generated/model';
import { dayOf } from '@/lib/dates';
import { toMinorUnits } from '@/lib/money';
import { paymentToConfirm } from '@/lib/orders';

import type { ReviewReason, Transfer } from './row';

/** In minor units, and positive when too much came. Unknown without a total in the same currency. */
export const differenceOf = ({ minorAmount, currency }: Transfer, order: Order) =>
  currency === order.currencyCode && typeof order.priceWithVat === 'number'
    ? minorAmount - toMinorUnits(order.priceWithVat)
    : undefined;

export const isBeforeOrder = ({ day }: Transfer, order: Order) => day < dayOf(order.createdAt);

/** Why a transfer does not simply pay this open order, if it does not. */
export function findMisfit(transfer: Transfer, order: Order): ReviewReason | undefined {
  if (transfer.currency !== order.currencyCode) return 'other_currency';
  const difference = differenceOf(transfer, order);
  if (difference === undefined) return 'no_total';
  if (difference > 0) return 'too_much';
  if (difference < 0) {
    return transfer.minorAmount === toMinorUnits(order.priceWithoutVat)
      ? 'vat_missing'
      : 'too_little';
  }
  if (isBeforeOrder(transfer, order)) return 'before_order';
  return paymentToConfirm(order) ? undefined : 'no_payment';
}
