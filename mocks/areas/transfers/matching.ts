import type { PaymentMove, TransferShare } from '@/api/generated/model';

import { invalid } from '../../../contract/refusal';
import type { Call } from '../../engine/call';
import type { Records } from '../../engine/records';
import { owedOn } from '../orders/balance';
import { releasePayment } from '../orders/corrections';
import { getOpenOrder, payPart } from '../orders/settlement';
import { remainingOf } from './inbox';

/** Money that came before the order counts from the order's day. */
export function payFrom(call: Call, transfer: Records['transfers'], share: TransferShare) {
  const { bookedAt, bankReference } = transfer;
  const { createdAt } = call.store.get('orders', share.orderId);
  const paidAt = bookedAt > createdAt ? bookedAt : createdAt;
  payPart(call, share.orderId, { amount: share.amount, paidAt, bankReference });
}

export function movePayment(call: Call, id: number, { hash, toOrderId, reason }: PaymentMove) {
  const target = toOrderId && getOpenOrder(call.store, toOrderId);
  const { transfer, amount } = releasePayment(call, id, hash, reason);
  if (!target) return;
  if (target.id === id || target.currencyCode !== transfer.currencyCode)
    throw invalid({
      field: 'toOrderId',
      code: 'wrong_target',
      message: "must be another order in the transfer's currency",
    });
  payFrom(call, transfer, {
    orderId: target.id,
    amount: Math.min(amount, remainingOf(transfer), owedOn(target)),
  });
}
