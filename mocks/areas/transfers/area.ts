import type { NewTransfer, Transfer } from '@/api/generated/model';

import type { Area } from '../../engine/area';
import { transferHandlers } from './handlers';
import { seedTransfers } from './seed';

declare module '../../engine/records' {
  interface Records {
    transfers: NewTransfer &
      Pick<Transfer, 'id' | 'state' | 'note' | 'decidedBy'> & {
        /** The payments made from it. The amounts are in its own currency. */
        shares: { orderId: number; hash: string; amount: number }[];
        returned?: number;
        reversedOrderIds?: number[];
      };
  }
}

export const transfers: Area = {
  tag: 'transfers',
  handlers: [transferHandlers],
  collections: {
    transfers: {
      seed: ({ dataset, now, all }) =>
        dataset === 'empty' ? [] : seedTransfers(all('orders'), now),
      loggedAs: 'transfer',
    },
  },
  // Saved books get no made-up money.
  migrate: (saved) => (saved.orders ? { transfers: [], ...saved } : saved),
  refusedExamples: {
    404: [
      'matchTransfer',
      'returnTransfer',
      'setTransferAside',
      'restoreTransfer',
      'acceptReversal',
    ],
  },
};
