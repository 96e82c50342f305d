import type { Order } from '@/api/generated/model';
import { sumMoney } from '@/lib/money';
import { remainingOn } from '@/lib/orders';

import type { Movement } from '../reading/statement';
import type { Book } from './row';

export interface Settlement {
  movement: Movement;
  order: Order;
  /** In the order's currency. */
  amount: number;
  /** The order stays open until its payments add up. */
  isPart: boolean;
}

/** Applies payments to the book locally, to avoid reading all orders again. */
export function withSettled(book: Book, settlements: Settlement[]): Book {
  const orders = new Map(book.orders.map((order) => [order.id, order]));
  const imported = new Map(book.imported);
  for (const { movement, order, amount, isPart } of settlements) {
    const before = orders.get(order.id) ?? order;
    const paid = { ...before, paidAmount: sumMoney([before.paidAmount ?? 0, amount]) };
    const isWhole = !isPart || remainingOn(paid) === 0;
    orders.set(order.id, isWhole ? { ...before, status: 'done' } : paid);
    imported.set(movement.key, order);
  }
  return { ...book, orders: [...orders.values()], imported };
}

export const withKept = (book: Book, references: string[]): Book => ({
  ...book,
  inbox: new Map([...(book.inbox ?? []), ...references.map((one) => [one, 'open'] as const)]),
});
