import { Box, Flex } from '@chakra-ui/react';
import { t } from 'i18next';
import { CircleCheck, CircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

import type { Conversion } from '@/api/generated/model';
import { RecordLink } from '@/components/record-link';
import type { TextKey } from '@/i18n/texts';
import { numberOf } from '@/lib/orders';
import { SectionCard } from '@/ui/layout/section-card';
import { Detail, Details } from '@/ui/values/details';
import { Faint } from '@/ui/values/text';
import { ExternalLink, Money, Percent, Time } from '@/ui/values/values';

interface Step {
  label: TextKey;
  /** Undefined for a step that has not happened yet. */
  at: string | undefined;
  isDone?: boolean;
  content?: ReactNode;
}

function stepsOf(conversion: Conversion): Step[] {
  const { customer, order, state, heldUntil, payoutId, decidedAt, decidedBy, reason } = conversion;
  const earned: Step[] = [
    {
      label: 'admin.conversions.step.click',
      at: conversion.clickedAt,
      isDone: true,
      content: <ExternalLink url={conversion.landingPage} />,
    },
    {
      label: 'admin.conversions.step.registration',
      at: conversion.registeredAt,
      isDone: true,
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
        isDone: true,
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
      <Box as="ol" px="4" py="1" divideY="1px" divideColor="border.muted">
        {stepsOf(conversion).map(({ label, at, isDone = true, content }) => (
          <Flex as="li" key={label} align="center" wrap="wrap" columnGap="3" minH="10" py="1.5">
            <Box
              role="img"
              aria-label={t(
                isDone ? 'admin.conversions.step.done' : 'admin.conversions.step.to_come',
              )}
              color={isDone ? 'brand.fg' : 'fg.subtle'}
            >
              {isDone ? <CircleCheck /> : <CircleDashed />}
            </Box>
            <Box w="40" fontWeight="medium">
              {t(label)}
            </Box>
            <Box flex="1 1 8rem" overflowWrap="anywhere">
              {content}
            </Box>
            <Box color="fg.muted">
              <Time value={at} />
            </Box>
          </Flex>
        ))}
      </Box>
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
