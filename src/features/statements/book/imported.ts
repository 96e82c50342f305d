import type { Order } from '@/api/generated/model';

import type { Book } from '../matching/row';
import type { Movement } from '../reading/statement';
import type { Receipt } from './receipts';

const referencesOf = ({ payments }: Order) =>
  (payments ?? []).flatMap(
    ({ status, bankReference }) => (status === 'paid' && bankReference) || [],
  );

/** The server's data wins: a local receipt counts only for a paid order with no other reference. */
export function findImported(
  paidOrders: Order[],
  receipts: Receipt[],
  movements: Movement[],
): Book['imported'] {
  const imported = new Map(
    paidOrders.flatMap((order) => referencesOf(order).map((key) => [key, order] as const)),
  );
  const paidById = new Map(paidOrders.map((order) => [order.id, order]));
  // Excel may strip the bank's ids from a file, so such movements are also matched by content.
  const withoutId = new Set(movements.filter(({ bankId }) => !bankId).map(({ key }) => key));

  for (const { orderId, key, contentKey } of receipts) {
    const order = paidById.get(orderId);
    if (!order || referencesOf(order).some((reference) => reference !== key)) continue;
    imported.set(key, order);
    if (withoutId.has(contentKey)) imported.set(contentKey, order);
  }
  return imported;
}
