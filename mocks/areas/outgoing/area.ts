import type { OutgoingPayment, PaymentBatch } from '@/api/generated/model';
import type { Currency } from '@/lib/money';

import type { Area } from '../../engine/area';
import { outgoingHandlers } from './handlers';
import { seedBatches, seedRepayments } from './seed';

declare module '../../engine/records' {
  interface Records {
    /** Refunds and returned transfers. */
    repayments: Omit<OutgoingPayment, 'state' | keyof Currency> & {
      paidAt?: string;
      transferId?: number;
    };
    /** It holds copies of its payments, so that its file is the same at every download. */
    paymentBatches: Omit<PaymentBatch, 'payer' | 'amount' | keyof Currency>;
  }
}

export const outgoing: Area = {
  tag: 'outgoing',
  handlers: [outgoingHandlers],
  collections: {
    repayments: {
      seed: ({ all }) => seedRepayments(all('transfers'), all('orders')),
      loggedAs: 'repayment',
    },
    paymentBatches: {
      seed: ({ all }) =>
        seedBatches({
          payouts: all('payouts'),
          partners: all('partners'),
          customers: all('customers'),
        }),
      loggedAs: 'paymentBatch',
    },
  },
  migrate: (saved) => (saved.payouts ? { paymentBatches: [], ...saved } : saved),
  logTargets: { 'payment-batches/{id}': 'paymentBatches' },
  refusedExamples: {
    404: ['markPaymentBatchAsPaid', 'cancelPaymentBatch'],
  },
};
