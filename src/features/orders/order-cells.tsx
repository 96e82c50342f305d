import { t } from 'i18next';

import type { Order } from '@/api/generated/model';
import { today } from '@/lib/dates';
import { isOverdue } from '@/lib/orders';
import { Time } from '@/ui/values/values';

export function UnseenMark() {
  const label = t('admin.orders.unseen');
  return <div role="img" aria-label={label} title={label} className="dot" />;
}

export function DueDate({ order }: { order: Order }) {
  const date = <Time value={order.dueAt} dateOnly />;
  if (!isOverdue(order, today())) return date;
  return (
    <span className="alarming" title={t('admin.orders.overdue')}>
      {date}
      <span className="spoken">{t('admin.orders.overdue')}</span>
    </span>
  );
}
