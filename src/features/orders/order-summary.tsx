import { HStack } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import type { Order } from '@/api/generated/model';
import { OrderStatusBadge } from '@/components/order-status';
import { labelOf } from '@/i18n/labels';
import { today } from '@/lib/dates';
import { isOverdue, isPartlyPaid, isUnseen, remainingOn, variableSymbolOf } from '@/lib/orders';
import { Badge } from '@/ui/values/badge';
import { CopyText } from '@/ui/values/copy-text';
import { Fact, Facts } from '@/ui/values/details';
import { Faint } from '@/ui/values/text';
import { Money, Time } from '@/ui/values/values';

import { METHOD_LABELS, TYPE_LABELS } from './labels';
import { DueDate, latenessOf } from './order-cells';

export function OrderBadges({ order }: { order: Order }) {
  const { t } = useTranslation();
  return (
    <HStack gap="1.5">
      <OrderStatusBadge status={order.status} />
      {isPartlyPaid(order) && <Badge color="blue">{t('admin.payments.partly_paid')}</Badge>}
      {isOverdue(order, today()) && <Badge color="orange">{t('admin.orders.overdue')}</Badge>}
      {isUnseen(order) && <Badge color="blue">{t('admin.orders.unseen')}</Badge>}
    </HStack>
  );
}

export function OrderSummary({ order }: { order: Order }) {
  const { t } = useTranslation();
  const hasVat = typeof order.priceWithVat === 'number';
  const sums = [
    ['admin.payments.received', (isPartlyPaid(order) || order.writtenOff) && order.paidAmount],
    ['admin.payments.remaining', isPartlyPaid(order) && remainingOn(order)],
    ['admin.payments.written_off', order.writtenOff],
    ['admin.refunds.refunded', order.refundedAmount],
  ] as const;
  return (
    <Facts label={t('admin.orders.summary')}>
      <Fact
        label={t(hasVat ? 'admin.orders.total_with_vat' : 'admin.orders.total_without_vat')}
        isKey
      >
        <Money amount={order.priceWithVat ?? order.priceWithoutVat} currency={order} />
      </Fact>
      {sums.map(([label, amount]) =>
        amount ? (
          <Fact key={label} label={t(label)} isKey>
            <Money amount={amount} currency={order} />
          </Fact>
        ) : null,
      )}
      <Fact label={t('admin.orders.symbol')}>
        <CopyText text={variableSymbolOf(order)} />
      </Fact>
      <Fact label={t('admin.orders.method')}>{labelOf(METHOD_LABELS, order.paymentMethod)}</Fact>
      <Fact label={t('admin.orders.type')}>{labelOf(TYPE_LABELS, order.type)}</Fact>
      <Fact label={t('admin.orders.created')}>
        <Time value={order.createdAt} />
      </Fact>
      {order.dueAt !== undefined && (
        <Fact label={t('admin.orders.due')}>
          <DueDate order={order} /> <Faint>{latenessOf(order)}</Faint>
        </Fact>
      )}
      {!isPartlyPaid(order) && (
        <Fact label={t('admin.orders.paid')}>
          <Time value={order.paidAt} dateOnly />
        </Fact>
      )}
    </Facts>
  );
}
