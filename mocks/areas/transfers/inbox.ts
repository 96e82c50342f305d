// A transfer's money is on orders, returned, or still in the inbox. These keep the three adding up.
import type { Order, Payment } from '@/api/generated/model';
import { subtractMoney, sumMoney, toMinorUnits } from '@/lib/money';

import { conflict } from '../../../contract/refusal';
import { indexBy } from '../../engine/derived';
import type { Records } from '../../engine/records';
import type { Store } from '../../engine/store';

type Transfer = Records['transfers'];

const byReference = indexBy((transfer: Transfer) => transfer.bankReference);

export const remainingOf = ({ state, amount, shares, returned = 0 }: Transfer) =>
  state === 'reversed'
    ? 0
    : subtractMoney(amount, sumMoney([returned, ...shares.map((share) => share.amount)]));

/** If a payment names a transfer of the inbox, its money comes from there, and so only once. */
export function takeFromInbox(
  store: Store,
  order: Order,
  { hash, amount, bankReference }: Pick<Payment, 'hash' | 'bankReference'> & { amount: number },
) {
  const [transfer] = bankReference ? byReference(store.all('transfers'), bankReference) : [];
  if (!transfer) return undefined;

  const remaining = remainingOf(transfer);
  const taken = transfer.currencyCode === order.currencyCode ? amount : remaining;
  if (remaining <= 0 || toMinorUnits(taken) > toMinorUnits(remaining))
    throw conflict('transfer_used', `Transfer ${transfer.id} has only ${remaining} left.`);
  return store.update('transfers', transfer.id, {
    shares: [...transfer.shares, { orderId: order.id, hash, amount: taken }],
    state: subtractMoney(remaining, taken) > 0 ? 'waiting' : 'matched',
  });
}

/** For a payment that leaves its order. It returns to its transfer, or becomes one. */
export function putInInbox(store: Store, order: Order, payment: Payment) {
  const source = store.find('transfers', payment.transferId);
  if (source) {
    const shares = source.shares.filter(({ hash }) => hash !== payment.hash);
    return store.update('transfers', source.id, { shares, state: 'waiting' });
  }

  const { bankReference, hash } = payment;
  // Staff may have typed one reference on several orders.
  const isFree = bankReference && byReference(store.all('transfers'), bankReference).length === 0;
  return store.insert('transfers', (id) => ({
    id,
    state: 'waiting',
    bankReference: isFree ? bankReference : `payment-${hash}`,
    bookedAt: payment.paidAt ?? order.createdAt,
    amount: payment.amount ?? 0,
    currencyCode: order.currencyCode,
    variableSymbol: order.variableSymbol,
    message: order.number,
    shares: [],
  }));
}
