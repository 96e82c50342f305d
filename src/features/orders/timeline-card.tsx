import { t } from 'i18next';
import { useTranslation } from 'react-i18next';

import type { Order } from '@/api/generated/model';
import { today } from '@/lib/dates';
import { formatMoney } from '@/lib/money';
import { isOpen, isOverdue } from '@/lib/orders';
import { joined } from '@/lib/text';
import { SectionCard } from '@/ui/layout/section-card';
import { type Step, Timeline } from '@/ui/values/timeline';

function paymentSteps(order: Order): Step[] {
  const received = (order.payments ?? []).filter(({ status }) => status === 'paid');
  if (received.length === 0)
    return order.paidAt
      ? [{ label: 'admin.orders.step.paid', at: order.paidAt, dateOnly: true }]
      : [];
  return received.map(({ paidAt, amount, confirmedBy }, index) => ({
    label:
      index === received.length - 1 && !isOpen(order) && order.paidAt
        ? 'admin.orders.step.paid'
        : 'admin.orders.step.part_paid',
    at: paidAt,
    dateOnly: true,
    content: joined(amount === undefined ? '' : formatMoney(amount, order), confirmedBy),
  }));
}

function documentSteps(order: Order): Step[] {
  const { corrections = [], invoiceNumber, invoiceIssuedAt } = order;
  const invoiced = (number: string, at: Step['at']): Step => ({
    label: 'admin.orders.step.invoiced',
    at,
    dateOnly: true,
    content: number,
  });
  const ofCurrent = corrections.filter(({ corrects }) => corrects === invoiceNumber);
  return [
    // An invoice that was replaced, and the credit note that cancelled it.
    ...corrections
      .filter((document) => !ofCurrent.includes(document))
      .map(({ kind, number, issuedAt, reason }): Step =>
        kind === 'invoice'
          ? invoiced(number, issuedAt)
          : { label: 'admin.orders.step.credited', at: issuedAt, content: joined(number, reason) },
      ),
    ...(invoiceNumber ? [invoiced(invoiceNumber, invoiceIssuedAt)] : []),
    ...ofCurrent.map(({ number, issuedAt, priceWithVat, reason }): Step => ({
      label: 'admin.orders.step.refunded',
      at: issuedAt,
      content: joined(formatMoney(-priceWithVat, order), number, reason),
    })),
  ];
}

function stepsOf(order: Order): Step[] {
  const { createdAt, proformaNumber, remindedAt, dueAt, status } = order;
  const reminded: Step[] = remindedAt
    ? [{ label: 'admin.orders.step.reminded', at: remindedAt }]
    : [];
  const ending: Step[] = isOpen(order)
    ? [
        {
          label: 'admin.orders.step.awaited',
          at: dueAt,
          dateOnly: true,
          isDone: false,
          content: isOverdue(order, today()) && t('admin.orders.overdue'),
        },
      ]
    : status === 'canceled'
      ? [{ label: 'admin.orders.step.canceled', at: undefined }]
      : [];

  return [
    { label: 'admin.orders.step.created', at: createdAt, content: proformaNumber },
    ...[...reminded, ...paymentSteps(order)].sort(
      (a, b) => Date.parse(a.at ?? '') - Date.parse(b.at ?? '') || 0,
    ),
    ...documentSteps(order),
    ...ending,
  ];
}

export function TimelineCard({ order }: { order: Order }) {
  const { t } = useTranslation();
  return (
    <SectionCard title={t('admin.customers.timeline')}>
      <Timeline steps={stepsOf(order)} />
    </SectionCard>
  );
}
