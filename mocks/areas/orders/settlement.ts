import type { Order, PaymentConfirmation } from '@/api/generated/model';
import { dayOf } from '@/lib/dates';
import { isOpen } from '@/lib/orders';

import { conflict, invalid } from '../../../contract/refusal';
import { type Call, staffNameOf } from '../../engine/call';
import type { Store } from '../../engine/store';
import { creditPartner } from '../affiliates/commissions';
import { grantsOf, packageOf, tariffFor } from '../projects/grants';
import { keepPastTraffic } from '../statistics/traffic/terms';
import { documentLink, nextInvoiceNumber } from './numbering';

function getOpenOrder(store: Store, id: number) {
  const order = store.get('orders', id);
  if (order.status === 'done') throw conflict('order_paid', `Order ${id} is already paid.`);
  if (!isOpen(order)) {
    throw conflict('order_closed', `Order ${id} is no longer open.`);
  }
  return order;
}

const withPendingCanceled = (payments: Order['payments'] = []) =>
  payments.map((payment) =>
    payment.status === 'pending' ? { ...payment, status: 'canceled' as const } : payment,
  );

export function cancelOrder({ store }: Call, id: number) {
  const { payments } = getOpenOrder(store, id);
  store.update('orders', id, { status: 'canceled', payments: withPendingCanceled(payments) });
}

export function payOrder({ store, now, staff }: Call, confirmation: PaymentConfirmation) {
  const { orderId, hash, amount, bankReference } = confirmation;
  const order = getOpenOrder(store, orderId);
  const paidAt = new Date(confirmation.paidAt ?? now).toISOString();

  if (!order.payments?.some((payment) => payment.hash === hash)) {
    throw invalid({ field: 'hash', message: 'must name a payment of this order' });
  }
  if (dayOf(paidAt) > dayOf(now)) {
    throw invalid({ field: 'paidAt', code: 'paid_in_future', message: 'must not be after today' });
  }
  if (dayOf(paidAt) < dayOf(order.createdAt)) {
    throw invalid({
      field: 'paidAt',
      code: 'paid_before_order',
      message: 'must not be before the order',
    });
  }

  // The gateway confirms card payments itself, so what staff confirm came by transfer.
  const receipt = {
    method: 'transfer' as const,
    status: 'paid' as const,
    paidAt,
    amount: amount ?? order.priceWithVat,
    bankReference,
    confirmedBy: staffNameOf({ staff }),
  };
  const paid = store.update('orders', orderId, {
    status: 'done',
    paymentMethod: receipt.method,
    paidAt,
    invoiceNumber: nextInvoiceNumber(store.all('orders'), now),
    invoiceIssuedAt: now.toISOString(),
    invoiceLink: documentLink('invoice', orderId),
    payments: withPendingCanceled(order.payments).map((payment) =>
      payment.hash === hash ? { ...payment, ...receipt } : payment,
    ),
  });
  grantProducts(store, paid, now);
  creditPartner(store, paid);
}

function grantProducts(store: Store, order: Order, now: Date) {
  // An order outlives its project. The money is still invoiced, but there is nothing to give it to.
  if (!store.find('projects', order.project?.id)) return;
  for (const grant of grantsOf(order, store.all('products'))) {
    keepPastTraffic({ store, now }, grant.projectId);
    const paidUntil = store
      .all('tariffs')
      .filter(({ projectId, isDemo }) => projectId === grant.projectId && !isDemo)
      .map(({ validTo }) => validTo ?? '')
      .sort()
      .at(-1);
    const tariff = store.insert('tariffs', (id) => tariffFor(id, grant, paidUntil));
    const credits = grant.quantity * (grant.product.credits ?? 0);
    if (credits) store.insert('creditPackages', (id) => packageOf(id, tariff, credits));
  }
}
