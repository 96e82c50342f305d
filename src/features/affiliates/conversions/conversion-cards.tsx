import { t } from 'i18next';
import { useTranslation } from 'react-i18next';

import type { Conversion } from '@/api/generated/model';
import { RecordLink } from '@/components/record-link';
import { numberOf } from '@/lib/orders';
import { SectionCard } from '@/ui/layout/section-card';
import { Detail, Details } from '@/ui/values/details';
import { Faint } from '@/ui/values/text';
import { type Step, Timeline } from '@/ui/values/timeline';
import { ExternalLink, Money, Percent } from '@/ui/values/values';

function stepsOf(conversion: Conversion): Step[] {
  const { customer, order, state, heldUntil, payoutId, decidedAt, decidedBy, reason } = conversion;
  const earned: Step[] = [
    {
      label: 'admin.conversions.step.click',
      at: conversion.clickedAt,
      content: <ExternalLink url={conversion.landingPage} />,
    },
    {
      label: 'admin.conversions.step.registration',
      at: conversion.registeredAt,
      content: (
        <RecordLink kind="customer" id={customer.id}>
          {customer.name}
        </RecordLink>
      ),
    },
    {
      label: 'admin.conversions.order_paid',
      at: conversion.createdAt,
      content: (
        <RecordLink kind="order" id={order.id}>
          {numberOf(order)}
        </RecordLink>
      ),
    },
  ];
  if (state === 'rejected')
    return [
      ...earned,
      {
        label: 'admin.conversions.step.rejection',
        at: decidedAt,
        content: [decidedBy, reason].filter(Boolean).join(': '),
      },
    ];

  return [
    ...earned,
    {
      label: 'admin.conversions.held_until',
      at: heldUntil,
      isDone: Date.parse(heldUntil) <= Date.now(),
    },
    {
      label: 'admin.conversions.step.approval',
      at: decidedAt,
      isDone: state !== 'pending',
      content: decidedBy,
    },
    {
      label: 'admin.conversions.step.payout',
      at: conversion.paidAt,
      isDone: state === 'paid',
      content: payoutId && (
        <RecordLink kind="payout" id={payoutId}>
          {t('admin.payouts.numbered', { id: payoutId })}
        </RecordLink>
      ),
    },
  ];
}

export function ChainCard({ conversion }: { conversion: Conversion }) {
  const { t } = useTranslation();

  return (
    <SectionCard title={t('admin.conversions.chain')}>
      <Timeline steps={stepsOf(conversion)} />
    </SectionCard>
  );
}

export function CalculationCard({ conversion }: { conversion: Conversion }) {
  const { t } = useTranslation();
  const { partner, base, rate, commission } = conversion;

  return (
    <SectionCard title={t('admin.conversions.calculation')}>
      <Details>
        <Detail label={t('admin.partners.partner')}>
          <RecordLink kind="partner" id={partner.id}>
            {partner.name}
          </RecordLink>
        </Detail>
        <Detail label={t('admin.conversions.base')}>
          <Money amount={base} currency={conversion} />{' '}
          <Faint>{t('admin.conversions.base_hint')}</Faint>
        </Detail>
        <Detail label={t('admin.partners.rate')}>
          × <Percent value={rate} /> <Faint>{t('admin.conversions.rate_hint')}</Faint>
        </Detail>
        <Detail label={t('admin.conversions.commission')}>
          ={' '}
          <b>
            <Money amount={commission} currency={conversion} />
          </b>
        </Detail>
      </Details>
    </SectionCard>
  );
}
