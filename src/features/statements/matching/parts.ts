import type { Order } from '@/api/generated/model';
import { takesParts } from '@/lib/orders';

import { findMisfit, looksRecorded } from './fit';
import type { Transfer } from './row';

/** Whether several transfers with an order's symbol pay it exactly, as one transfer would. */
export function addUp(parts: Transfer[], order: Order) {
  const minorAmount = parts.reduce((sum, part) => sum + part.minorAmount, 0);
  return (
    takesParts(order) &&
    parts.length > 1 &&
    !parts.some((part) => looksRecorded(part, order)) &&
    parts.every((part) => !part.mayBeReversed && !findMisfit({ ...part, minorAmount }, order))
  );
}
