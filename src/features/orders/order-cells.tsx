import { Circle, Span, VisuallyHidden } from '@chakra-ui/react';
import { t } from 'i18next';

import type { Order } from '@/api/generated/model';
import { today } from '@/lib/dates';
import { isOverdue } from '@/lib/orders';
import { Time } from '@/ui/values/values';

export function UnseenMark() {
  const label = t('admin.orders.unseen');
  return <Circle role="img" aria-label={label} title={label} size="2" bg="blue.solid" />;
}

export function DueDate({ order }: { order: Order }) {
  const date = <Time value={order.dueAt} dateOnly />;
  if (!isOverdue(order, today())) return date;
  return (
    <Span color="fg.error" fontWeight="medium" title={t('admin.orders.overdue')}>
      {date}
      <VisuallyHidden>{t('admin.orders.overdue')}</VisuallyHidden>
    </Span>
  );
}
