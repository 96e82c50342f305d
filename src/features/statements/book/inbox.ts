import type { NewTransfer, Transfer as InboxTransfer, TransferPage } from '@/api/generated/model';
import { getListTransfersQueryOptions } from '@/api/generated/transfers';
import { readAll } from '@/api/lists/read-all';
import { reread } from '@/api/prefetch';
import { type Day, instantOf, startOfDay } from '@/lib/dates';
import { isUnsupported } from '@/lib/failure';

import { type Book, referenceOf, type Transfer } from '../matching/row';
import type { Reader } from './order-reads';

/** Undefined on a server without an inbox. */
export async function readInbox({ queryClient, signal }: Reader, since: Day) {
  const inbox: Book['inbox'] = new Map();
  const filter = { bookedFrom: startOfDay(since).toISOString() };
  const pages = readAll<InboxTransfer>((paging) => {
    signal?.throwIfAborted();
    return reread<TransferPage>(queryClient, {
      ...getListTransfersQueryOptions({ ...paging, filter }),
      gcTime: 0,
    });
  });
  try {
    for await (const page of pages)
      for (const { bankReference, state, amount, remaining } of page)
        inbox.set(bankReference, state === 'waiting' && remaining === amount ? 'open' : 'handled');
  } catch (error) {
    if (isUnsupported(error)) return undefined;
    throw error;
  }
  return inbox;
}

export const toInboxTransfer = (movement: Transfer): NewTransfer => ({
  bankReference: referenceOf(movement),
  // Noon falls on the same day in UTC.
  bookedAt: instantOf(`${movement.day} 12:00`).toISOString(),
  amount: movement.minorAmount / 100,
  currencyCode: movement.currency,
  variableSymbol: movement.symbol,
  payerName: movement.name || undefined,
  payerAccount: movement.account || undefined,
  message: movement.message || undefined,
});
