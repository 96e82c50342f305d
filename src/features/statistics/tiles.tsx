import { Box, Flex, Text } from '@chakra-ui/react';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

import { useGetSalesTiles, useGetTrafficTiles } from '@/api/generated/statistics';
import { CURRENCIES } from '@/lib/money';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';
import { SectionCard } from '@/ui/layout/section-card';
import { Figure, Money } from '@/ui/values/values';

const CREDIT_DECIMALS = 10;

const PERIODS = {
  today: 'admin.dashboard.today',
  yesterday: 'admin.dashboard.yesterday',
  lastWeek: 'admin.dashboard.last_week',
  lastMonth: 'admin.dashboard.last_month',
} as const;

type Period = keyof typeof PERIODS;

export function TrafficTiles() {
  const { t } = useTranslation();
  const query = useGetTrafficTiles();
  return (
    <>
      <Tile title={t('admin.dashboard.requests')} query={query}>
        {({ requests }, period) => <Figure value={requests?.[period]} />}
      </Tile>
      <Tile title={t('admin.dashboard.credit_usage')} query={query}>
        {({ credits }, period) => <Figure value={credits?.[period]} decimals={CREDIT_DECIMALS} />}
      </Tile>
    </>
  );
}

export function SalesTiles() {
  const { t } = useTranslation();
  const query = useGetSalesTiles();
  return (
    <>
      <Tile title={t('admin.dashboard.orders')} query={query}>
        {({ orders }, period) => <Figure value={orders?.[period]} />}
      </Tile>
      <Tile title={t('admin.dashboard.income')} query={query}>
        {({ income }, period) => (
          <Flex
            as="span"
            justify={period === 'today' ? 'space-between' : 'end'}
            align="baseline"
            wrap="wrap"
            columnGap="2"
          >
            <Money amount={income?.[period]?.czk} currency={CURRENCIES.CZK} />
            <Box as="span" minW="4.75rem" textAlign="end">
              <Money amount={income?.[period]?.eur} currency={CURRENCIES.EUR} />
            </Box>
          </Flex>
        )}
      </Tile>
    </>
  );
}

interface TileProps<Data> {
  title: string;
  query: UseQueryResult<Data>;
  children: (data: Data, period: Period) => ReactNode;
}

function Tile<Data>({ title, query, children: valueOf }: TileProps<Data>) {
  const { t } = useTranslation();
  return (
    <SectionCard title={title}>
      <QueryContent query={query} skeleton={<SkeletonRows count={4} height="5" />}>
        {(data) => (
          <Box as="dl" px="4" py="3" fontSize="table">
            <Box mb="2">
              <Text as="dt" color="fg.muted">
                {t(PERIODS.today)}
              </Text>
              <Box as="dd" textStyle="xl" fontWeight="semibold" letterSpacing="tight">
                {valueOf(data, 'today')}
              </Box>
            </Box>
            {(['yesterday', 'lastWeek', 'lastMonth'] as const).map((period) => (
              <Flex key={period} justify="space-between" gap="2" py="1">
                <Text as="dt" color="fg.muted" whiteSpace="nowrap">
                  {t(PERIODS[period])}
                </Text>
                <dd>{valueOf(data, period)}</dd>
              </Flex>
            ))}
          </Box>
        )}
      </QueryContent>
    </SectionCard>
  );
}
