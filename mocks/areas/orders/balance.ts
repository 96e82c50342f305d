import type { Order } from '@/api/generated/model';
import { subtractMoney, sumMoney } from '@/lib/money';

import { conflict } from '../../../contract/refusal';

/** For a write that takes whatever remains, which may have changed since staff looked. */
export function requireAsSeen(remaining: number, seen = remaining) {
  if (subtractMoney(remaining, seen) !== 0)
    throw conflict('amount_changed', `What remains is now ${remaining}.`);
}

export const receivedPayments = ({ payments = [] }: Order) =>
  payments.filter(({ status }) => status === 'paid');

export const grossOf = (order: Order) => order.priceWithVat ?? order.priceWithoutVat;

export const paidOn = (order: Order) =>
  sumMoney(receivedPayments(order).map(({ amount = 0 }) => amount));

/** What the order still needs. */
export const owedOn = (order: Order) => subtractMoney(grossOf(order), paidOn(order));

/** What the order adds to income, without VAT, by tax date. Credit notes are negative. */
export const incomeOf = (order: Order) => [
  ...(order.corrections ?? []).map((one) => ({
    at: one.taxDate,
    amount: one.priceWithoutVat,
    lines: one.lines,
  })),
  ...(order.status === 'done'
    ? [
        {
          at: order.invoiceTaxDate ?? order.paidAt,
          amount: order.priceWithoutVat,
          lines: order.lines,
        },
      ]
    : []),
];
