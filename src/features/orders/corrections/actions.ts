import { t } from 'i18next';

import type { Order, Payment } from '@/api/generated/model';
import { getWriteOffOrderMutationOptions } from '@/api/generated/orders';
import type { Action } from '@/components/actions/action';
import { mutates } from '@/components/actions/mutates';
import { formatMoney } from '@/lib/money';
import { isPartlyPaid, numberOf, refundableOn, remainingOn, takesParts } from '@/lib/orders';
import { onDemand } from '@/ui/feedback/on-demand';

const isCorrectable = ({ status, refundedAmount }: Order) =>
  status === 'done' && refundedAmount !== undefined;

const whyFixed = ({ refundedAmount }: Order) =>
  refundedAmount ? 'app.product.cause.order_refunded' : undefined;

export const writeOff: Action<Order> = {
  label: 'admin.payments.write_off',
  isRare: true,
  isOffered: isPartlyPaid,
  ...mutates(getWriteOffOrderMutationOptions, (order: Order, { reason }) => ({
    id: order.id,
    data: { reason, amount: remainingOn(order) },
  })),
  question: {
    text: (order) =>
      t('admin.payments.write_off_text', { amount: formatMoney(remainingOn(order) ?? 0, order) }),
    asksReason: true,
  },
  done: (order) => t('admin.orders.marked_paid', { number: numberOf(order) }),
};

export const refund: Action<Order> = {
  label: 'admin.refunds.refund',
  isRare: true,
  needs: 'refundOrder',
  isOffered: isCorrectable,
  blockedBy: (order) => (refundableOn(order) > 0 ? undefined : 'admin.refunds.nothing_left'),
  Dialog: onDemand(() => import('./refund-dialog')),
};

export const reissue: Action<Order> = {
  label: 'admin.refunds.reissue',
  isRare: true,
  needs: 'reissueInvoice',
  isOffered: isCorrectable,
  blockedBy: whyFixed,
  Dialog: onDemand(() => import('./reissue-dialog')),
};

export const movePayment: Action<Payment & { order: Order }> = {
  label: 'admin.payments.move',
  needs: 'movePayment',
  isOffered: ({ order, status, method }) =>
    takesParts(order) && status === 'paid' && method === 'transfer',
  blockedBy: ({ order }) => whyFixed(order),
  Dialog: onDemand(() => import('./move-dialog')),
};
