import type { Order } from '@/api/generated/model';
import { dayOf } from '@/lib/dates';
import { percentOf, subtractMoney } from '@/lib/money';

import type { Collections } from '../../../engine/records';
import { addDays } from '../../projects/grants';
import { MATCHED_TRANSFER } from '../../transfers/seed';
import { grossOf } from '../balance';
import { creditNoteFor, FIRST_CORRECTION_ID } from '../credit-notes';
import { correctionLink, invoiceNumber } from '../numbering';

const isCrownTransfer = ({ currencyCode, paymentMethod }: Order) =>
  currencyCode === 'CZK' && paymentMethod === 'transfer';

/** The oldest waiting order gets half of its money. */
export function payOneInPart(orders: Order[]) {
  const order = orders.find((one) => isCrownTransfer(one) && one.status === 'waiting-payment');
  const [pending] = order?.payments ?? [];
  if (!order || !pending) return;
  const amount = percentOf(grossOf(order), 50);
  order.payments = [
    { ...pending, hash: `${pending.hash}0`, status: 'paid', amount, paidAt: order.createdAt },
    { ...pending, amount: subtractMoney(grossOf(order), amount) },
  ];
}

/** One order's money came without its symbol, and was matched by hand. */
export function payOneFromInbox(orders: Order[], now: Date) {
  const before = addDays(now.toISOString(), -25);
  const order = orders.findLast((one) => isCrownTransfer(one) && (one.paidAt ?? before) < before);
  const [payment] = order?.payments ?? [];
  if (payment) Object.assign(payment, MATCHED_TRANSFER);
}

/** A fifth of one order is refunded. Its customer was not referred, so no commission changes. */
export function refundOne(orders: Order[], referrals: Collections['referrals'], now: Date) {
  const issuedAt = addDays(now.toISOString(), -70);
  const referred = new Set(referrals.map(({ customerId }) => customerId));
  const order = orders.findLast(
    (one) =>
      isCrownTransfer(one) &&
      (one.paidAt ?? issuedAt) < issuedAt &&
      !referred.has(one.customer?.id ?? 0),
  );
  if (!order) return;
  order.refundedAmount = percentOf(grossOf(order), 20);
  order.corrections = [
    {
      ...creditNoteFor(order, order.refundedAmount, 'Náhrada za výpadek služby', issuedAt),
      id: FIRST_CORRECTION_ID,
      number: invoiceNumber(`D${dayOf(issuedAt).slice(0, 4)}`, 1),
      link: correctionLink(order.id, 1),
    },
  ];
}
