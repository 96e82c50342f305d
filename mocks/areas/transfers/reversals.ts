import { dayOf } from '@/lib/dates';

import { conflict } from '../../../contract/refusal';
import type { Call } from '../../engine/call';
import type { Records } from '../../engine/records';
import type { Store } from '../../engine/store';
import { receivedPayments } from '../orders/balance';
import { releasePayment } from '../orders/corrections';
import { idOfRepayment, isBatched } from '../outgoing/batches';

type Transfer = Records['transfers'];

/** Money that came in: a transfer of the inbox, or a payment that went straight to its order. */
interface Original {
  bookedAt: string;
  variableSymbol?: string;
  transferId?: number;
  shares: { orderId: number; hash: string }[];
}

const returnsOf = (store: Store, id: number) =>
  store.all('repayments').filter(({ transferId }) => transferId === id);

function incomingOf(store: Store, amount: number, currencyCode: string): Original[] {
  const isDue = ({ id, paidAt }: Records['repayments']) =>
    !paidAt && !isBatched(store, idOfRepayment(id));
  const transfers = store
    .all('transfers')
    .filter((one) => one.amount === amount && one.currencyCode === currencyCode)
    .filter(({ id, state }) => state !== 'reversed' && returnsOf(store, id).every(isDue))
    .map((transfer) => ({ ...transfer, transferId: transfer.id }));
  const payments = store
    .all('orders')
    .filter((order) => order.currencyCode === currencyCode)
    .flatMap((order) =>
      receivedPayments(order)
        .filter((one) => one.amount === amount && one.method === 'transfer' && !one.transferId)
        .map(({ hash, paidAt }) => ({
          bookedAt: paidAt ?? order.createdAt,
          variableSymbol: order.variableSymbol,
          shares: [{ orderId: order.id, hash }],
        })),
    );
  return [...transfers, ...payments];
}

/** The latest money with the reversal's amount and symbol. Without a symbol, the only such money. */
export function findOriginal(store: Store, reversal: Transfer) {
  const { variableSymbol, amount, currencyCode, bookedAt } = reversal;
  const earlier = incomingOf(store, -amount, currencyCode)
    .filter((one) => dayOf(one.bookedAt) <= dayOf(bookedAt))
    .sort((a, b) => a.bookedAt.localeCompare(b.bookedAt));
  if (!variableSymbol) return earlier.length === 1 ? earlier[0] : undefined;
  return earlier.findLast((one) => Number(one.variableSymbol) === Number(variableSymbol));
}

export const isBeingReversed = (store: Store, { id, amount }: Transfer) =>
  store
    .all('transfers')
    .filter((other) => other.state === 'waiting' && other.amount === -amount)
    .some((reversal) => reversal.amount < 0 && findOriginal(store, reversal)?.transferId === id);

export function acceptReversal(call: Call, reversal: Transfer) {
  const { store } = call;
  const original = reversal.amount < 0 ? findOriginal(store, reversal) : undefined;
  if (!original) throw conflict('no_original', 'No transfer fits this reversal.');

  let { transferId } = original;
  for (const { orderId, hash } of original.shares)
    transferId = releasePayment(call, orderId, hash, 'Banka platbu stornovala').transfer.id;
  if (transferId) {
    store.update('transfers', transferId, { state: 'reversed' });
    for (const { id } of returnsOf(store, transferId)) store.remove('repayments', id);
  }
  return original.shares.map(({ orderId }) => orderId);
}
