// What can be done to an order after money has come for it.
import type { Order, Refund, Reissue } from '@/api/generated/model';
import { findIdFaults } from '@/lib/company-ids';
import { sumMoney, toMinorUnits } from '@/lib/money';
import { refundableOn } from '@/lib/orders';

import { conflict, invalid } from '../../../contract/refusal';
import type { Call } from '../../engine/call';
import { debitPartner } from '../affiliates/commissions';
import { addRepayment } from '../outgoing/repayments';
import { putInInbox } from '../transfers/inbox';
import { owedOn, paidOn, receivedPayments } from './balance';
import { cancelInvoice, issueCreditNote } from './credit-notes';
import { endGrants } from './granting';
import { documentLink, nextNumber } from './numbering';
import { isReverseCharge } from './ordering';
import { savePayments } from './settlement';

function requireInvoice(order: Order) {
  if (order.status !== 'done' || !order.invoiceNumber)
    throw conflict('order_unpaid', `Order ${order.id} has no invoice.`);
}

function requireNoRefund({ id, refundedAmount }: Order) {
  if (refundedAmount) throw conflict('order_refunded', `Order ${id} has had a refund.`);
}

export function refund(call: Call, id: number, { amount, reason, endsGrants, iban }: Refund) {
  const { store } = call;
  const order = store.get('orders', id);
  requireInvoice(order);
  const most = refundableOn({ ...order, paidAmount: paidOn(order) });
  if (toMinorUnits(amount) > toMinorUnits(most))
    throw invalid({ field: 'amount', code: 'more_than_paid', message: `must be at most ${most}` });

  const note = issueCreditNote(call, order, amount, reason);
  store.update('orders', id, { refundedAmount: sumMoney([order.refundedAmount ?? 0, amount]) });
  debitPartner(call, id, -note.priceWithoutVat, reason);
  if (endsGrants) endGrants(call, order);
  addRepayment(call, {
    kind: 'refund',
    order: { id, number: order.number },
    payee: order.billing?.name ?? order.customer?.name ?? '',
    variableSymbol: order.variableSymbol,
    currencyCode: order.currencyCode,
    amount,
    iban,
  });
}

export function reissue(call: Call, id: number, { billing, reason }: Reissue) {
  const { store, now } = call;
  const order = store.get('orders', id);
  requireInvoice(order);
  requireNoRefund(order);
  const [fault] = findIdFaults(billing);
  if (fault)
    throw invalid({ ...fault, field: `billing.${fault.field}`, message: 'must be a valid id' });
  if (isReverseCharge(billing) !== Boolean(order.reverseCharge))
    throw invalid({ field: 'billing', code: 'vat_changes', message: 'must not change the VAT' });

  cancelInvoice(call, order, reason);
  store.update('orders', id, {
    billing,
    invoiceNumber: nextNumber('invoice', store.all('orders'), now),
    invoiceLink: documentLink('invoice', id),
    invoiceIssuedAt: now.toISOString(),
    invoiceTaxDate: now.toISOString(),
  });
}

function reopen(call: Call, order: Order, reason: string) {
  requireNoRefund(order);
  cancelInvoice(call, order, reason);
  endGrants(call, order);
  debitPartner(call, order.id, order.priceWithoutVat, reason);
  return call.store.update('orders', order.id, {
    status: 'waiting-payment',
    paidAt: null,
    writtenOff: undefined,
  });
}

/** Takes a payment off its order. Gives the transfer that now holds it, and its amount there. */
export function releasePayment(call: Call, id: number, hash: string, reason: string) {
  const found = call.store.get('orders', id);
  const released = receivedPayments(found).find((payment) => payment.hash === hash);
  if (!released || released.method === 'card')
    throw conflict('payment_gone', `Order ${id} has no such transfer.`);

  const payments = (found.payments ?? []).map((payment) =>
    payment === released ? { ...payment, status: 'canceled' as const } : payment,
  );
  const reopens = found.status === 'done' && owedOn({ ...found, payments }) > 0;
  const order = savePayments(call, reopens ? reopen(call, found, reason) : found, payments);

  const { shares = [] } = call.store.find('transfers', released.transferId) ?? {};
  const amount = (shares.find((share) => share.hash === hash) ?? released).amount ?? 0;
  return { transfer: putInInbox(call.store, order, released), amount };
}
