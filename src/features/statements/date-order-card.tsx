import { Flex } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import { formatDay } from '@/lib/format';
import { Button } from '@/ui/controls/button';
import { SectionCard } from '@/ui/layout/section-card';

import { type DateOrder, readBothWays } from './reading/days';

const ORDERS: DateOrder[] = ['day_first', 'month_first'];

interface DateOrderCardProps {
  date: string;
  onAnswer: (order: DateOrder) => void;
}

export function DateOrderCard({ date, onAnswer }: DateOrderCardProps) {
  const { t } = useTranslation();
  const days = readBothWays(date);
  return (
    <SectionCard
      title={t('admin.import.date_order.title', { date })}
      hint={t('admin.import.date_order.hint')}
    >
      <Flex gap="2" p="4" wrap="wrap">
        {ORDERS.map((order) => (
          <Button key={order} onClick={() => onAnswer(order)}>
            {t(`admin.import.date_order.${order}`, { day: days[order] && formatDay(days[order]) })}
          </Button>
        ))}
      </Flex>
    </SectionCard>
  );
}
