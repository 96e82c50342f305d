import type { Order, Transfer } from '@/api/generated/model';
import type { TextKey } from '@/i18n/texts';
import { subtractMoney } from '@/lib/money';
import { remainingOn } from '@/lib/orders';

interface Share {
  order: Order | undefined;
  /** As typed. */
  amount: number | undefined;
}

/**
 * Spreads a transfer over orders, from the top. Without a typed amount, an order takes what it needs.
 * One in another currency needs an amount, and takes all that is left.
 */
export function planShares(transfer: Transfer, shares: Share[]) {
  let left = transfer.remaining;
  let fault: TextKey | undefined;

  const amounts = shares.map(({ order, amount }, index) => {
    if (!order) return undefined;
    const needed = remainingOn(order) ?? 0;
    const isForeign = order.currencyCode !== transfer.currencyCode;
    const share = amount ?? (isForeign ? undefined : Math.min(needed, left));

    if (shares.findIndex((other) => other.order?.id === order.id) < index)
      fault ??= 'admin.transfers.order_twice';
    if (left <= 0 || (!isForeign && (share ?? 0) > left))
      fault ??= 'app.product.cause.transfer_used';
    if (share === undefined) fault ??= 'admin.transfers.convert';
    if ((share ?? 0) > needed) fault ??= 'app.product.cause.more_than_owed';
    left = isForeign ? 0 : Math.max(0, subtractMoney(left, share ?? 0));
    return share;
  });
  return { amounts, left, fault };
}
