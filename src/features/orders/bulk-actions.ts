import type { QueryClient } from '@tanstack/react-query';

import type { Order } from '@/api/generated/model';
import {
  getCancelOrderMutationOptions,
  getSendOrderReminderMutationOptions,
  getSetOrderSeenMutationOptions,
} from '@/api/generated/orders';
import { write } from '@/api/write';
import type { BulkAction } from '@/components/list/bulk/bulk-action';

import { whyNoReminder, whyNotOpen } from './rules';

const setSeen =
  (seen: boolean) =>
  (queryClient: QueryClient, { id }: Order) =>
    write(queryClient, getSetOrderSeenMutationOptions(), { id, data: { seen } });

export const orderBulkActions: BulkAction<Order>[] = [
  {
    label: 'admin.orders.bulk.seen',
    unfitReason: ({ seen }) => (seen ? 'admin.orders.already_seen' : undefined),
    run: setSeen(true),
    undo: setSeen(false),
  },
  {
    label: 'admin.orders.bulk.unseen',
    unfitReason: ({ seen }) => (seen ? undefined : 'admin.orders.already_unseen'),
    run: setSeen(false),
    undo: setSeen(true),
  },
  {
    label: 'admin.orders.bulk.remind',
    unfitReason: whyNoReminder,
    needs: 'sendOrderReminder',
    run: (queryClient, { id }) => write(queryClient, getSendOrderReminderMutationOptions(), { id }),
  },
  {
    label: 'admin.orders.bulk.cancel',
    unfitReason: whyNotOpen,
    run: (queryClient, { id }) => write(queryClient, getCancelOrderMutationOptions(), { id }),
  },
];
