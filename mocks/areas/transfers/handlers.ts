import type { NewTransfer, Transfer, TransferState } from '@/api/generated/model';
import {
  addTransfersBody,
  matchTransferBody,
  returnTransferBody,
  setTransferAsideBody,
} from '@/api/generated/zod/transfers';
import { currencyNamed, sumMoney } from '@/lib/money';

import { conflict, requireState } from '../../../contract/refusal';
import { type Call, staffNameOf } from '../../engine/call';
import { listRows, mapPage } from '../../engine/listing';
import type { Records } from '../../engine/records';
import type { Store } from '../../engine/store';
import {
  getAcceptReversalMockHandler,
  getAddTransfersMockHandler,
  getListTransfersMockHandler,
  getMatchTransferMockHandler,
  getRestoreTransferMockHandler,
  getReturnTransferMockHandler,
  getSetTransferAsideMockHandler,
} from '../../generated/transfers/transfers.msw';
import { receivedPayments, requireAsSeen } from '../orders/balance';
import { addRepayment } from '../outgoing/repayments';
import { remainingOf } from './inbox';
import { payFrom } from './matching';
import { acceptReversal, findOriginal, isBeingReversed } from './reversals';

function present(store: Store, record: Records['transfers']): Transfer {
  const { shares, returned: _returned, reversedOrderIds, ...transfer } = record;
  const isOpenReversal = record.amount < 0 && record.state !== 'reversed';
  const original = isOpenReversal ? findOriginal(store, record) : undefined;
  const orderIds = reversedOrderIds ?? (original?.shares ?? shares).map(({ orderId }) => orderId);
  return {
    ...transfer,
    ...currencyNamed(record.currencyCode),
    remaining: remainingOf(record),
    orders: [...new Set(orderIds)].map((id) => ({ id, number: store.find('orders', id)?.number })),
    isBeingReversed: isBeingReversed(store, record),
    hasOriginal: isOpenReversal ? original !== undefined : undefined,
  };
}

function addTransfers(store: Store, transfers: NewTransfer[]) {
  const known = new Set(
    [...store.all('transfers'), ...store.all('orders').flatMap(receivedPayments)].map(
      ({ bankReference }) => bankReference,
    ),
  );
  for (const transfer of transfers) {
    if (known.has(transfer.bankReference) || transfer.amount === 0) continue;
    known.add(transfer.bankReference);
    const bookedAt = new Date(transfer.bookedAt).toISOString();
    store.insert('transfers', (id) => ({
      ...transfer,
      id,
      bookedAt,
      state: 'waiting',
      shares: [],
    }));
  }
}

export function transferHandlers(call: Call) {
  const { store, id } = call;
  const inState = (state: TransferState) => requireState(store.get('transfers', id), [state]);
  const decide = (fields: Partial<Records['transfers']>) =>
    void store.update('transfers', id, { ...fields, decidedBy: staffNameOf(call) });

  function incoming() {
    const transfer = inState('waiting');
    if (transfer.amount < 0) throw conflict('is_reversal', 'A reversal brought no money.');
    if (isBeingReversed(store, transfer))
      throw conflict('being_reversed', 'The bank has reversed this transfer.');
    return transfer;
  }

  return [
    getListTransfersMockHandler(() =>
      mapPage(listRows(call, store.all('transfers')), (transfer) => present(store, transfer)),
    ),

    getAddTransfersMockHandler(() => addTransfers(store, call.body(addTransfersBody).transfers)),

    getMatchTransferMockHandler(() => {
      const transfer = incoming();
      for (const share of call.body(matchTransferBody).shares) payFrom(call, transfer, share);
      decide({});
    }),

    getReturnTransferMockHandler(() => {
      const transfer = incoming();
      const { reason, iban, amount: seen } = call.body(returnTransferBody);
      const { payerName = '', variableSymbol, currencyCode, returned = 0 } = transfer;
      const amount = remainingOf(transfer);
      requireAsSeen(amount, seen);
      decide({ state: 'returned', note: reason, returned: sumMoney([returned, amount]) });
      addRepayment(call, {
        kind: 'return',
        transferId: id,
        payee: payerName,
        ...{ variableSymbol, currencyCode, amount, iban },
      });
    }),

    getSetTransferAsideMockHandler(() => {
      inState('waiting');
      decide({ state: 'set-aside', note: call.body(setTransferAsideBody).reason });
    }),

    getRestoreTransferMockHandler(() => {
      inState('set-aside');
      decide({ state: 'waiting' });
    }),

    getAcceptReversalMockHandler(() =>
      decide({ state: 'reversed', reversedOrderIds: acceptReversal(call, inState('waiting')) }),
    ),
  ];
}
