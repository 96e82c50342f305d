import { createStore, delMany, set, type UseStore, values } from 'idb-keyval';
import * as z from 'zod/mini';

// The browser's own record of which movement paid which order, for a server that keeps no
// `bankReference`. It is in IndexedDB, where tabs cannot overwrite each other's entries.

const receiptSchema = z.object({ orderId: z.number(), key: z.string(), contentKey: z.string() });

export type Receipt = z.infer<typeof receiptSchema>;

const idOf = ({ orderId, key }: Receipt) => `${orderId} ${key}`;

let store: UseStore | undefined;

async function withStore<Result>(action: (store: UseStore) => Promise<Result>) {
  try {
    store ??= createStore('validesk-imports', 'receipts');
    return await action(store);
  } catch (error) {
    console.warn('Cannot reach the record of imported movements.', error);
    return undefined;
  }
}

export const readReceipts = async () =>
  ((await withStore(values<unknown>)) ?? []).flatMap(
    (value) => receiptSchema.safeParse(value).data ?? [],
  );

export const keepReceipt = (receipt: Receipt) =>
  withStore((store) => set(idOf(receipt), receipt, store));

export const dropReceipts = (receipts: Receipt[]) =>
  withStore((store) => delMany(receipts.map(idOf), store));
