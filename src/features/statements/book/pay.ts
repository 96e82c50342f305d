import { type QueryClient, useQueryClient } from '@tanstack/react-query';
import { t } from 'i18next';

import { useMarkPaymentAsPaid } from '@/api/generated/orders';
import { Failure, hasStatus, markShown, Refused } from '@/lib/failure';
import { isOpen, keepsPayments, paymentHashOf, paymentTime } from '@/lib/orders';

import { paidBy } from '../matching/row';
import type { Settlement } from '../matching/settlement';
import type { Movement } from '../reading/statement';
import { createReader, withHash } from './order-reads';
import { readPayments } from './read-book';
import { dropReceipts, keepReceipt } from './receipts';

const CONFLICT = 409;

/** A colleague has already used this movement, or closed this order. */
class Overtaken extends Refused {}

const isRefusal = (error: unknown) =>
  error instanceof Failure && error.kind === 'refused' && !error.isTransient;

/** Whether the failure shows that the page's orders are out of date. */
export const isConflict = (error: unknown) =>
  hasStatus(error, CONFLICT) || error instanceof Overtaken;

export function usePayer() {
  const queryClient = useQueryClient();
  const { mutateAsync } = useMarkPaymentAsPaid();
  return (movements: Movement[]) => createPayer(queryClient, mutateAsync, movements);
}

/**
 * Creates the function that records a payment. Before the first one it checks again which movements
 * are imported, since a colleague may have the same file open.
 */
function createPayer(
  queryClient: QueryClient,
  markPaid: ReturnType<typeof useMarkPaymentAsPaid>['mutateAsync'],
  movements: Movement[],
) {
  let payments: ReturnType<typeof readPayments> | undefined;

  /** `amount` is in the order's currency. `typedHash` is for a server that sends none. */
  return async function pay(
    { movement, order }: Settlement,
    amount = movement.minorAmount / 100,
    typedHash = '',
  ) {
    payments ??= readPayments(createReader(queryClient), movements);
    const paidOrder = paidBy((await payments).imported, movement);
    if (paidOrder?.id === order.id) return;
    if (paidOrder) throw new Overtaken(t('app.product.cause.movement_imported'));

    const current = await withHash({ queryClient }, order);
    if (!isOpen(current)) throw new Overtaken(t('app.product.cause.order_closed'));
    const details = {
      amount,
      paidAt: paymentTime(order, movement.day, new Date()).toISOString(),
      bankReference: movement.key,
    };

    // Store the receipt first: a payment whose answer is lost has still been made.
    const receipt = { orderId: order.id, key: movement.key, contentKey: movement.contentKey };
    await keepReceipt(receipt);
    try {
      await markPaid({
        data: {
          orderId: order.id,
          hash: paymentHashOf(current) ?? typedHash,
          ...(keepsPayments(current) && details),
        },
      });
    } catch (error) {
      // The caller shows the error. Mark it now, or it would be toasted during the await below.
      markShown(error);
      if (isRefusal(error)) await dropReceipts([receipt]);
      throw error;
    }
  };
}
