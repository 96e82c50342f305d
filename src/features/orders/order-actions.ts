import { t } from 'i18next';
import { BellRing, Check, Download, Eye, EyeOff } from 'lucide-react';

import type { Order } from '@/api/generated/model';
import {
  getCancelOrderMutationOptions,
  getSendOrderReminderMutationOptions,
  getSetOrderSeenMutationOptions,
} from '@/api/generated/orders';
import type { Action, DirectAction } from '@/components/actions/action';
import { byId, mutates } from '@/components/actions/mutates';
import { today } from '@/lib/dates';
import { isOpen, isOverdue, isPartlyPaid, numberOf } from '@/lib/orders';
import { onDemand } from '@/ui/feedback/on-demand';

import { refund, reissue, writeOff } from './corrections/actions';
import { downloadDocument } from './download-document';
import { whyNoReminder, whyNotOpen } from './rules';

const setSeen = (seen: boolean) =>
  mutates(getSetOrderSeenMutationOptions, ({ id }: Order) => ({ id, data: { seen } }));

const markSeen: DirectAction<Order> = {
  label: 'admin.orders.mark_seen',
  key: 'S',
  icon: Eye,
  isOffered: ({ seen }) => !seen,
  blockedBy: ({ seen }) => (seen ? 'admin.orders.already_seen' : undefined),
  ...setSeen(true),
  bulk: { label: 'admin.orders.bulk.seen', undo: setSeen(false).run },
};

const markUnseen: DirectAction<Order> = {
  label: 'admin.orders.mark_unseen',
  key: 'S',
  icon: EyeOff,
  isOffered: ({ seen }) => seen,
  blockedBy: ({ seen }) => (seen ? undefined : 'admin.orders.already_unseen'),
  ...setSeen(false),
  bulk: { label: 'admin.orders.bulk.unseen', undo: setSeen(true).run },
};

const remind: DirectAction<Order> = {
  label: 'admin.orders.remind',
  key: 'R',
  icon: BellRing,
  isOffered: (order) => isOverdue(order, today()),
  blockedBy: whyNoReminder,
  ...mutates(getSendOrderReminderMutationOptions, byId),
  done: 'admin.messages.queued',
  bulk: { label: 'admin.orders.bulk.remind' },
};

const cancel: DirectAction<Order> = {
  label: 'admin.orders.cancel',
  tone: 'danger',
  isRare: true,
  isOffered: isOpen,
  blockedBy: whyNotOpen,
  warning: (order) => (isPartlyPaid(order) ? 'admin.payments.cancel_warning' : undefined),
  ...mutates(getCancelOrderMutationOptions, byId),
  question: {
    title: (order) => t('admin.orders.cancel_title', { number: numberOf(order) }),
    text: 'admin.orders.cancel_text',
    cancel: 'admin.orders.keep',
  },
  done: (order) => t('admin.orders.canceled', { number: numberOf(order) }),
  bulk: { label: 'admin.orders.bulk.cancel' },
};

export const orderBulkActions = [markSeen, markUnseen, remind, cancel];

export const orderActions: Action<Order>[] = [
  markSeen,
  markUnseen,
  remind,
  writeOff,
  reissue,
  refund,
  cancel,
  {
    label: 'admin.orders.mark_paid',
    key: 'P',
    icon: Check,
    tone: 'primary',
    isOffered: isOpen,
    Dialog: onDemand(() => import('./mark-paid-dialog')),
  },
  {
    label: 'admin.orders.download_invoice',
    key: 'D',
    icon: Download,
    tone: 'primary',
    isOffered: ({ status }) => status === 'done',
    run: (order) => downloadDocument(order, 'invoice'),
  },
];
