import { toIban } from '@/lib/bank-accounts';

import type { Collections, Records } from '../../engine/records';
import { Store } from '../../engine/store';
import { outgoingPayments } from './payments';

type Repayment = Omit<Records['repayments'], 'id'>;

function refundOf({ id, number, refundedAmount, corrections, ...order }: Records['orders']) {
  const createdAt = corrections?.at(-1)?.issuedAt;
  if (!refundedAmount || !createdAt) return [];
  return {
    kind: 'refund',
    createdAt,
    paidAt: createdAt,
    order: { id, number },
    payee: order.billing?.name ?? '',
    amount: refundedAmount,
    currencyCode: order.currencyCode,
  } satisfies Repayment;
}

function returnOf({
  returned,
  payerName = '',
  payerAccount = '',
  ...transfer
}: Records['transfers']) {
  if (!returned) return [];
  return {
    kind: 'return',
    transferId: transfer.id,
    createdAt: transfer.bookedAt,
    payee: payerName,
    iban: toIban(payerAccount),
    amount: returned,
    currencyCode: transfer.currencyCode,
  } satisfies Repayment;
}

/** Returned transfers are still to be paid, and refunds have been. */
export const seedRepayments = (
  transfers: Collections['transfers'],
  orders: Collections['orders'],
) =>
  [...transfers.flatMap(returnOf), ...orders.flatMap(refundOf)].map((repayment, index) => ({
    ...repayment,
    id: index + 1,
  }));

/** The last payout in crowns that was paid went in a batch. */
export function seedBatches(sources: Pick<Collections, 'payouts' | 'partners' | 'customers'>) {
  return outgoingPayments(new Store(sources))
    .filter(({ state, currencyCode }) => state === 'paid' && currencyCode === 'CZK')
    .slice(-1)
    .map((payment): Records['paymentBatches'] => ({
      id: 1,
      state: 'paid',
      createdAt:
        sources.payouts.find(({ id }) => id === payment.payoutId)?.paidAt ?? payment.createdAt,
      currencyCode: 'CZK',
      payments: [payment],
    }));
}
