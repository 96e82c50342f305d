import type { Order } from '@/api/generated/model';
import { getConfig } from '@/lib/config';
import { dayOf, shiftDay } from '@/lib/dates';
import { addVat, toMinorUnits } from '@/lib/money';
import { paymentHashOf, projectFaultOf, remainingOn } from '@/lib/orders';

import type { ReviewReason, Transfer } from './row';

/** The amount still due. If the server sends no price with VAT, the configured rate is added. */
export function totalOf(order: Order) {
  const { priceWithVat, priceWithoutVat, reverseCharge } = order;
  if (typeof priceWithVat === 'number') return remainingOn(order);
  if (typeof priceWithoutVat !== 'number') return undefined;
  return addVat(priceWithoutVat, reverseCharge ? 0 : getConfig().vatRate);
}

/** In minor units, positive for an overpayment. Undefined without a total in the same currency. */
export function differenceOf({ minorAmount, currency }: Transfer, order: Order) {
  const total = totalOf(order);
  return currency === order.currencyCode && total !== undefined
    ? minorAmount - toMinorUnits(total)
    : undefined;
}

export const isBeforeOrder = ({ day }: Transfer, order: Order) => day < dayOf(order.createdAt);

/** Staff may record a payment on the customer's word, a little before the bank books it. */
const DAYS_AHEAD = 3;

/** Whether the order has this money already, entered by hand or from a file that had the bank's ids. */
export const looksRecorded = (transfer: Transfer, { payments = [], currencyCode }: Order) =>
  payments.some(({ status, method, amount = 0, paidAt, bankReference }) => {
    if (status !== 'paid' || method === 'card' || !paidAt) return false;
    if (currencyCode !== transfer.currency || toMinorUnits(amount) !== transfer.minorAmount)
      return false;
    return bankReference
      ? !transfer.bankId &&
          dayOf(paidAt) === transfer.day &&
          !bankReference.startsWith(transfer.day)
      : dayOf(paidAt) >= shiftDay(transfer.day, { days: -DAYS_AHEAD });
  });

/** Why this transfer is not an exact payment of this open order, or undefined if it is. */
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
  return projectFaultOf(order) ?? (paymentHashOf(order) ? undefined : 'no_payment');
}
