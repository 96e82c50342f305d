import pMap from 'p-map';

import { today } from '@/lib/dates';
import { isOpen } from '@/lib/orders';

import { symbolOf } from '../matching/order-lookup';
import { type Book, isIncoming, paidBy, takesMoneyBack } from '../matching/row';
import type { Movement } from '../reading/statement';
import { findImported } from './imported';
import { readInbox } from './inbox';
import {
  CONCURRENCY,
  findClosedOrders,
  type Reader,
  readOpenOrders,
  readOrdersPaidSince,
  withHash,
} from './order-reads';
import { dropReceipts, readReceipts } from './receipts';

const firstDayOf = (movements: Movement[]) =>
  movements.reduce((first, { day }) => (day < first ? day : first), today());

/** The orders paid since the first of these movements, and which of them each movement paid. */
export async function readPayments(reader: Reader, movements: Movement[]) {
  const paid = await readOrdersPaidSince(reader, firstDayOf(movements));
  return { paid, imported: findImported(paid, await readReceipts(), movements) };
}

export async function readBook(reader: Reader, movements: Movement[]): Promise<Book> {
  const inbox = await readInbox(reader, firstDayOf(movements));
  const incoming = movements.filter((one) => isIncoming(one) || (inbox && takesMoneyBack(one)));
  if (incoming.length === 0) return { orders: [], imported: new Map() };

  const receipts = await readReceipts();
  const open = await readOpenOrders(reader);
  const { paid, imported } = await readPayments(reader, incoming);
  for (const [key, order] of findImported(open, [], [])) imported.set(key, order);
  // An order that was paid between the two reads is in both. The later read wins.
  const orders = new Map([...open, ...paid].map((order) => [order.id, order]));
  // Drop receipts whose payment never reached the server, or was lost in a data reset.
  await dropReceipts(
    receipts.filter(({ orderId }) => isOpen(orders.get(orderId) ?? { status: 'unknown' })),
  );

  const named = new Set(incoming.map(({ symbol }) => symbol));
  const payable = [...orders.values()].filter(
    (order) => isOpen(order) && named.has(symbolOf(order)),
  );
  const whole = await pMap(payable, (order) => withHash(reader, order), {
    concurrency: CONCURRENCY,
  });
  for (const order of whole) orders.set(order.id, order);

  const known = new Set(Array.from(orders.values(), symbolOf));
  const unknown = incoming.flatMap((movement) =>
    movement.symbol && !known.has(movement.symbol) && !paidBy(imported, movement)
      ? movement.symbol
      : [],
  );
  for (const order of await findClosedOrders(reader, new Set(unknown))) orders.set(order.id, order);
  return { orders: [...orders.values()], imported, inbox };
}
