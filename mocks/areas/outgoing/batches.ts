import type { Store } from '../../engine/store';

/** Outgoing payments are payouts and repayments in one list, with even and odd ids. */
export const idOfPayout = (id: number) => id * 2;
export const idOfRepayment = (id: number) => id * 2 - 1;

export const lastBatchOf = (store: Store, paymentId: number) =>
  store
    .all('paymentBatches')
    .findLast(({ payments }) => payments.some(({ id }) => id === paymentId));

export const isBatched = (store: Store, paymentId: number) =>
  lastBatchOf(store, paymentId)?.state === 'open';
