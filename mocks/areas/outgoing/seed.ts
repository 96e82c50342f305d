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

/** Two batches in crowns: one with the last payout that was paid, and one still open. */
export function seedBatches(sources: Pick<Collections, 'payouts' | 'partners' | 'customers'>) {
  const payments = outgoingPayments(new Store(sources)).filter(
    ({ currencyCode }) => currencyCode === 'CZK',
  );
  return [
    payments.findLast(({ state }) => state === 'paid'),
    payments.find(({ state }) => state === 'due'),
  ]
    .filter((payment) => payment !== undefined)
    .map((payment, index): Records['paymentBatches'] => ({
      id: index + 1,
      state: payment.state === 'paid' ? 'paid' : 'open',
      createdAt:
        sources.payouts.find(({ id }) => id === payment.payoutId)?.decidedAt ?? payment.createdAt,
      currencyCode: 'CZK',
      payments: [payment],
    }));
}
