import type { OutgoingPayment } from '@/api/generated/model';
import { formatMoney } from '@/lib/money';
import { joined } from '@/lib/text';

export const nameOf = (payment: OutgoingPayment) =>
  joined(payment.payee, formatMoney(payment.amount, payment));

/** For a payment that is due. */
export function warningOf({ batchId, isPartnerSuspended }: OutgoingPayment) {
  if (batchId) return 'admin.outgoing.was_batched';
  return isPartnerSuspended ? 'admin.payouts.partner_suspended' : undefined;
}
