import type { PaymentBatch } from '@/api/generated/model';
import { createPaymentBatchBody } from '@/api/generated/zod/outgoing';
import { fitsBatch } from '@/lib/bank-accounts';
import { CURRENCIES, sumMoney } from '@/lib/money';
import { isKeyOf } from '@/lib/objects';

import { conflict, invalid, requireState } from '../../../contract/refusal';
import { type Call, staffNameOf } from '../../engine/call';
import { listRows } from '../../engine/listing';
import type { Records } from '../../engine/records';
import {
  getCancelPaymentBatchMockHandler,
  getCreatePaymentBatchMockHandler,
  getListOutgoingPaymentsMockHandler,
  getListPaymentBatchesMockHandler,
  getMarkOutgoingPaymentAsPaidMockHandler,
  getMarkPaymentBatchAsPaidMockHandler,
} from '../../generated/outgoing/outgoing.msw';
import { BANK_ACCOUNT } from '../orders/supplier';
import { getPayments, markPaid, outgoingPayments } from './payments';

const present = (batch: Records['paymentBatches']): PaymentBatch => ({
  ...batch,
  ...CURRENCIES[batch.currencyCode],
  payer: BANK_ACCOUNT,
  amount: sumMoney(batch.payments.map(({ amount }) => amount)),
});

function createBatch(call: Call, paymentIds: number[]) {
  const payments = getPayments(call.store, [...new Set(paymentIds)]);
  const taken = payments.find(({ state }) => state !== 'due');
  if (taken) throw conflict('payment_taken', `Payment ${taken.id} is paid, or in another batch.`);

  const currencyCode = payments[0]?.currencyCode;
  const isOneFile = payments.every((one) => one.currencyCode === currencyCode && fitsBatch(one));
  if (!isOneFile || !isKeyOf(CURRENCIES, currencyCode))
    throw invalid({ field: 'paymentIds', message: 'must have one currency, and fitting accounts' });
  return call.store.insert('paymentBatches', (id) => ({
    id,
    state: 'open',
    createdAt: call.now.toISOString(),
    createdBy: staffNameOf(call),
    currencyCode,
    payments,
  }));
}

export function outgoingHandlers(call: Call) {
  const { store, id } = call;

  function closeBatch(state: 'paid' | 'canceled') {
    requireState(store.get('paymentBatches', id), ['open']);
    return store.update('paymentBatches', id, { state });
  }

  return [
    getListOutgoingPaymentsMockHandler(() => listRows(call, outgoingPayments(store))),

    getMarkOutgoingPaymentAsPaidMockHandler(() => {
      for (const payment of getPayments(store, [id]))
        markPaid(call, requireState(payment, ['due']));
    }),

    getListPaymentBatchesMockHandler(() =>
      listRows(call, store.all('paymentBatches').map(present)),
    ),

    getCreatePaymentBatchMockHandler(() =>
      present(createBatch(call, call.body(createPaymentBatchBody).paymentIds)),
    ),

    getMarkPaymentBatchAsPaidMockHandler(() => {
      for (const payment of closeBatch('paid').payments) markPaid(call, payment);
    }),

    getCancelPaymentBatchMockHandler(() => void closeBatch('canceled')),
  ];
}
