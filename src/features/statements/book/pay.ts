import { type QueryClient, useQueryClient } from '@tanstack/react-query';
import { t } from 'i18next';

import { useMarkPaymentAsPaid, useRecordPayment } from '@/api/generated/orders';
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

/**
 * Gives a function that creates a payer for some movements. Before its first payment, a payer checks
 * again which of them are imported, since a colleague may have the same file open.
 */
export function usePayer() {
  const queryClient = useQueryClient();
  const { mutateAsync: markPaid } = useMarkPaymentAsPaid();
  const { mutateAsync: recordPart } = useRecordPayment();
  return (movements: Movement[]) => createPayer({ queryClient, markPaid, recordPart }, movements);
}

interface Server {
  queryClient: QueryClient;
  markPaid: ReturnType<typeof useMarkPaymentAsPaid>['mutateAsync'];
  recordPart: ReturnType<typeof useRecordPayment>['mutateAsync'];
}

function createPayer({ queryClient, markPaid, recordPart }: Server, movements: Movement[]) {
  let payments: ReturnType<typeof readPayments> | undefined;

  /** `typedHash` is for a server that sends none. */
  return async function pay({ movement, order, amount, isPart }: Settlement, typedHash = '') {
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

    if (isPart) return recordPart({ id: order.id, data: details });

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
