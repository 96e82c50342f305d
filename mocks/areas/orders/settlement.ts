// How an open order is paid or closed.
import type { Order, PartPayment, Payment, PaymentConfirmation } from '@/api/generated/model';
import { dayOf } from '@/lib/dates';
import { toMinorUnits } from '@/lib/money';
import { isOpen } from '@/lib/orders';

import { conflict, invalid } from '../../../contract/refusal';
import { type Call, staffNameOf } from '../../engine/call';
import type { Store } from '../../engine/store';
import { creditPartner } from '../affiliates/commissions';
import { putInInbox, takeFromInbox } from '../transfers/inbox';
import { owedOn, receivedPayments, requireAsSeen } from './balance';
import { grantProducts } from './granting';
import { documentLink, nextNumber } from './numbering';
import { newHash } from './ordering';

export function getOpenOrder(store: Store, id: number) {
  const order = store.get('orders', id);
  if (order.status === 'done') throw conflict('order_paid', `Order ${id} is already paid.`);
  if (!isOpen(order)) throw conflict('order_closed', `Order ${id} is no longer open.`);
  return order;
}

const canceled = (payment: Payment): Payment => ({ ...payment, status: 'canceled' });

const withPendingCanceled = (payments: Payment[] = []) =>
  payments.map((payment) => (payment.status === 'pending' ? canceled(payment) : payment));

/** Saves an open order's payments, with one pending for what it still needs. */
export function savePayments({ store, now }: Call, order: Order, payments: Payment[]) {
  const pending = payments.findLast(({ status }) => status === 'pending') ?? {
    hash: newHash(),
    status: 'pending' as const,
    method: 'transfer' as const,
    createdAt: now.toISOString(),
  };
  const amount = owedOn({ ...order, payments });
  const others = payments.filter((payment) => payment !== pending);
  return store.update('orders', order.id, {
    payments: amount > 0 ? [...others, { ...pending, amount }] : others,
  });
}

export function cancelOrder({ store }: Call, id: number) {
  const order = getOpenOrder(store, id);
  for (const payment of receivedPayments(order)) putInInbox(store, order, payment);
  const payments = withPendingCanceled(order.payments).map((payment) =>
    payment.status === 'paid' ? canceled(payment) : payment,
  );
  store.update('orders', id, { status: 'canceled', payments });
}

const isUsedBy = (orders: readonly Order[], reference: string) =>
  orders.some((order) => receivedPayments(order).some((one) => one.bankReference === reference));

/** `rivals` are the orders that must not have the bank reference. */
function receive(
  call: Call,
  order: Order,
  part: PartPayment & { hash: string },
  rivals: readonly Order[],
) {
  const { hash, amount, bankReference } = part;
  const paidAt = new Date(part.paidAt ?? call.now).toISOString();
  if (dayOf(paidAt) > dayOf(call.now))
    throw invalid({ field: 'paidAt', code: 'paid_in_future', message: 'must not be after today' });
  if (dayOf(paidAt) < dayOf(order.createdAt))
    throw invalid({
      field: 'paidAt',
      code: 'paid_before_order',
      message: 'must not be before the order',
    });

  const transfer = takeFromInbox(call.store, order, { hash, amount, bankReference });
  if (bankReference && !transfer && isUsedBy(rivals, bankReference))
    throw conflict('movement_imported', 'A payment has this bank reference already.');
  return {
    hash,
    // The gateway confirms card payments itself, so what staff confirm came by transfer.
    method: 'transfer',
    status: 'paid',
    paidAt,
    amount,
    bankReference,
    confirmedBy: staffNameOf(call),
    transferId: transfer?.id,
    payerAccount: transfer?.payerAccount,
  } as const;
}

/** Issues the invoice, dated by the last payment, and grants what was ordered. */
function close({ store, now }: Call, order: Order, grantedFrom?: string) {
  const times = receivedPayments(order).map(({ paidAt }) => paidAt ?? '');
  const paid = store.update('orders', order.id, {
    status: 'done',
    paymentMethod: 'transfer',
    paidAt: times.sort().at(-1),
    writtenOff: owedOn(order) > 0 ? owedOn(order) : undefined,
    invoiceNumber: nextNumber('invoice', store.all('orders'), now),
    invoiceIssuedAt: now.toISOString(),
    invoiceLink: documentLink('invoice', order.id),
    payments: withPendingCanceled(order.payments),
  });
  grantProducts(store, { ...paid, paidAt: grantedFrom ?? paid.paidAt }, now);
  creditPartner(store, paid);
}

/** Closes the order whatever the amount. */
export function payOrder(call: Call, { orderId, hash, ...details }: PaymentConfirmation) {
  const order = getOpenOrder(call.store, orderId);
  const confirmed = order.payments?.find((payment) => payment.hash === hash);
  if (!confirmed || confirmed.status === 'paid')
    throw invalid({ field: 'hash', message: 'must name a payment of this order' });

  const amount = details.amount ?? owedOn(order);
  const openOrders = call.store.all('orders').filter(isOpen);
  const receipt = receive(call, order, { ...details, hash, amount }, openOrders);
  const payments = order.payments?.map((payment) =>
    payment === confirmed ? { ...payment, ...receipt } : payment,
  );
  close(call, { ...order, payments });
}

export function payPart(call: Call, id: number, part: PartPayment) {
  const order = getOpenOrder(call.store, id);
  if (toMinorUnits(part.amount) > toMinorUnits(owedOn(order)))
    throw conflict('more_than_owed', `Order ${id} needs only ${owedOn(order)}.`);

  const receipt = receive(call, order, { ...part, hash: newHash() }, call.store.all('orders'));
  const payment = { ...receipt, createdAt: call.now.toISOString() };
  const saved = savePayments(call, order, [...(order.payments ?? []), payment]);
  if (owedOn(saved) <= 0) close(call, saved);
}

export function writeOff(call: Call, id: number, seen: number | undefined) {
  const order = getOpenOrder(call.store, id);
  if (receivedPayments(order).length === 0)
    throw conflict('nothing_paid', `Order ${id} has no payment. Cancel it instead.`);
  requireAsSeen(owedOn(order), seen);
  // The last payment may be long past, and a plan that started then would be over.
  close(call, order, call.now.toISOString());
}
