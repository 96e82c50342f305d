import type { QueryClient } from '@tanstack/react-query';
import { t } from 'i18next';

import { getMarkPaymentAsPaidMutationOptions } from '@/api/generated/orders';
import { write } from '@/api/write';
import { Failure, hasStatus, markShown, Refused } from '@/lib/failure';
import { paymentTime, paymentToConfirm } from '@/lib/orders';

import { paidBy } from '../matching/row';
import type { Settlement } from '../matching/settlement';
import type { Movement } from '../reading/statement';
import { readPayments } from './read-book';
import { dropReceipts, keepReceipt } from './receipts';

const CONFLICT = 409;

class AlreadyImported extends Refused {}

const isRefusal = (error: unknown) =>
  error instanceof Failure && error.kind === 'refused' && !error.isTransient;

/** Whether the page's picture of the orders has turned out to be old. */
export const isConflict = (error: unknown) =>
  hasStatus(error, CONFLICT) || error instanceof AlreadyImported;

/**
 * Makes the function that pays with any of these movements. Before the first payment it asks what
 * has been imported by now, since a colleague may have the same file open.
 */
export function createPayer(queryClient: QueryClient, movements: Movement[]) {
  let payments: ReturnType<typeof readPayments> | undefined;

  /** `amount` is in the order's currency. */
  return async function pay({ movement, order }: Settlement, amount = movement.minorAmount / 100) {
    payments ??= readPayments({ queryClient }, movements);
    const paidOrder = paidBy((await payments).imported, movement);
    if (paidOrder?.id === order.id) return;
    if (paidOrder) throw new AlreadyImported(t('app.product.cause.movement_imported'));

    // Kept first, because a payment whose answer is lost has still been made.
    const receipt = { orderId: order.id, key: movement.key, contentKey: movement.contentKey };
    await keepReceipt(receipt);
    try {
      await write(queryClient, getMarkPaymentAsPaidMutationOptions(), {
        data: {
          orderId: order.id,
          hash: paymentToConfirm(order)?.hash ?? '',
          amount,
          paidAt: paymentTime(order, movement.day, new Date()).toISOString(),
          bankReference: movement.key,
        },
      });
    } catch (error) {
      // The caller shows it, but the wait below would let a toast get there first.
      markShown(error);
      if (isRefusal(error)) await dropReceipts([receipt]);
      throw error;
    }
  };
}
