import { Box, Text } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import type { Order } from '@/api/generated/model';
import { today } from '@/lib/dates';
import { isOverdue } from '@/lib/orders';
import { Time } from '@/ui/values';

export function UnseenMark() {
  const { t } = useTranslation();
  const label = t('admin.orders.unseen');
  return (
    <Box role="img" aria-label={label} title={label} boxSize="2" rounded="full" bg="blue.solid" />
  );
}

export function DueDate({ order }: { order: Order }) {
  const { t } = useTranslation();
  const date = <Time value={order.dueAt} dateOnly />;
  if (!isOverdue(order, today())) return date;
  return (
    <Text as="span" color="fg.error" fontWeight="medium" title={t('admin.orders.overdue')}>
      {date}
      <Text as="span" srOnly>
        {t('admin.orders.overdue')}
      </Text>
    </Text>
  );
}
