import { t } from 'i18next';

import type { Transfer } from '@/api/generated/model';
import {
  getAcceptReversalMutationOptions,
  getRestoreTransferMutationOptions,
  getSetTransferAsideMutationOptions,
} from '@/api/generated/transfers';
import { type Action, inState } from '@/components/actions/action';
import { byId, mutates, withReason } from '@/components/actions/mutates';
import { numberOf } from '@/lib/orders';
import { onDemand } from '@/ui/feedback/on-demand';

const holdsMoney = ({ state, amount }: Transfer) => state === 'waiting' && amount > 0;

const whyFrozen = ({ isBeingReversed }: Transfer) =>
  isBeingReversed ? 'app.product.cause.being_reversed' : undefined;

export const transferActions: Action<Transfer>[] = [
  {
    label: 'admin.transfers.match',
    needs: 'matchTransfer',
    isOffered: holdsMoney,
    blockedBy: whyFrozen,
    Dialog: onDemand(() => import('./match-dialog')),
  },
  {
    label: 'admin.transfers.return',
    needs: 'returnTransfer',
    isOffered: holdsMoney,
    blockedBy: whyFrozen,
    Dialog: onDemand(() => import('./return-dialog')),
  },
  {
    label: 'admin.transfers.take_back',
    isOffered: ({ state, amount }) => state === 'waiting' && amount < 0,
    blockedBy: ({ hasOriginal }) => (hasOriginal ? undefined : 'app.product.cause.no_original'),
    ...mutates(getAcceptReversalMutationOptions, byId),
    question: {
      text: ({ orders }) =>
        orders.length > 0
          ? t('admin.transfers.take_back_text', { orders: orders.map(numberOf).join(', ') })
          : t('admin.transfers.take_back_unmatched'),
    },
    done: 'admin.transfers.taken_back',
  },
  {
    label: 'admin.transfers.set_aside',
    isOffered: inState('waiting'),
    ...mutates(getSetTransferAsideMutationOptions, withReason),
    question: { text: 'admin.transfers.set_aside_text', asksReason: true, isHarmless: true },
    done: 'admin.transfers.put_aside',
  },
  {
    label: 'admin.transfers.restore',
    isOffered: inState('set-aside'),
    ...mutates(getRestoreTransferMutationOptions, byId),
    done: 'admin.transfers.restored',
  },
];
