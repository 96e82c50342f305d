import { t } from 'i18next';

import type { Order } from '@/api/generated/model';
import { today } from '@/lib/dates';
import { formatDate } from '@/lib/format';
import { daysLate, isOverdue } from '@/lib/orders';
import { Dot } from '@/ui/values/badge';
import { Urgent } from '@/ui/values/text';
import { Time } from '@/ui/values/values';

export const UnseenMark = () => <Dot label={t('admin.orders.unseen')} />;

export function DueDate({ order }: { order: Order }) {
  const date = <Time value={order.dueAt} dateOnly />;
  if (!isOverdue(order, today())) return date;
  return <Urgent title={t('admin.orders.overdue')}>{date}</Urgent>;
}

export function latenessOf(order: Order) {
  const count = daysLate(order, today());
  return count > 0 ? t('admin.orders.days_late', { count }) : undefined;
}

/** A server that sends no `remindedAt` may still have reminded, so its absence says nothing. */
export function reminderOf(order: Order) {
  if (!isOverdue(order, today()) || order.remindedAt === undefined) return undefined;
  return order.remindedAt
    ? t('admin.orders.reminded_on', { date: formatDate(order.remindedAt) })
    : t('admin.orders.not_reminded');
}
