import type { OutgoingPayment } from '@/api/generated/model';
import { currencyNamed } from '@/lib/money';

import { notFound } from '../../../contract/refusal';
import type { Call } from '../../engine/call';
import { presentRows } from '../../engine/listing';
import type { Store } from '../../engine/store';
import { presentPayout, settlePayout } from '../affiliates/payouts';
import { idOfPayout, idOfRepayment, isBatched, lastBatchOf } from './batches';

type Facts = Omit<OutgoingPayment, 'state' | 'currencySign' | 'currencySignIsBefore'>;

function withState(store: Store, facts: Facts, isPaid: boolean): OutgoingPayment {
  const unpaid = isBatched(store, facts.id) ? 'batched' : 'due';
  return {
    ...facts,
    ...currencyNamed(facts.currencyCode),
    state: isPaid ? 'paid' : unpaid,
    batchId: lastBatchOf(store, facts.id)?.id,
  };
}

/** Oldest first. */
export function outgoingPayments(store: Store) {
  const payouts = presentRows(
    store.all('payouts').filter(({ state }) => state === 'approved' || state === 'paid'),
    (record) => {
      const { id, partner, account, state, ...payout } = presentPayout(store, record);
      const { createdAt, amount, currencyCode, variableSymbol, isPartnerSuspended } = payout;
      const facts = {
        id: idOfPayout(id),
        kind: 'payout' as const,
        payoutId: id,
        payee: partner.name,
        iban: account.iban,
        ...{ createdAt, amount, currencyCode, variableSymbol, isPartnerSuspended },
      };
      return withState(store, facts, state === 'paid');
    },
  );
  const repayments = store
    .all('repayments')
    .map(({ id, paidAt, transferId: _transfer, ...facts }) =>
      withState(store, { ...facts, id: idOfRepayment(id) }, paidAt !== undefined),
    );
  return [...payouts, ...repayments].sort((a, b) => a.createdAt.localeCompare(b.createdAt));
}

export function getPayments(store: Store, ids: number[]) {
  const all = new Map(outgoingPayments(store).map((payment) => [payment.id, payment]));
  return ids.map((id) => {
    const payment = all.get(id);
    if (!payment) throw notFound(`There is no outgoing payment ${id}.`);
    return payment;
  });
}

export function markPaid(call: Call, { id, payoutId }: OutgoingPayment) {
  if (payoutId) settlePayout(call, payoutId);
  else call.store.update('repayments', Math.ceil(id / 2), { paidAt: call.now.toISOString() });
}
