import type { Order } from '@/api/generated/model';

import type { Movement } from '../reading/statement';
import type { Book } from './row';

export interface Settlement {
  movement: Movement;
  order: Order;
}

/** Applies payments to the book locally, to avoid reading all orders again. */
export function withSettled(book: Book, settlements: Settlement[]): Book {
  const paid = new Map(settlements.map(({ order }) => [order.id, { ...order, status: 'done' }]));
  return {
    orders: book.orders.map((order) => paid.get(order.id) ?? order),
    imported: new Map([
      ...book.imported,
      ...settlements.map(
        ({ movement, order }) => [movement.key, paid.get(order.id) ?? order] as const,
      ),
    ]),
  };
}
