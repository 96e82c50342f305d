import { Box, Flex, Grid, Text } from '@chakra-ui/react';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

import type { Income, UsageDatasetLabel } from '@/api/generated/model';
import { useGetSalesTiles, useGetTrafficTiles, useGetUsageChart } from '@/api/generated/statistics';
import { today } from '@/lib/dates';
import { wholeDays } from '@/lib/day-range';
import { CURRENCIES } from '@/lib/money';
import { sumOf } from '@/lib/numbers';
import { Sparkline } from '@/ui/chart/sparkline';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';
import { Headline, Tile } from '@/ui/layout/tile';
import { Change } from '@/ui/values/change';
import { Note } from '@/ui/values/text';
import { Figure, Money } from '@/ui/values/values';

import { dailyParams, valuesOf } from './chart-periods';

const CREDIT_DECIMALS = 10;
const TREND_DAYS = 30;

const PERIODS = {
  today: 'admin.dashboard.today',
  yesterday: 'admin.dashboard.yesterday',
  lastWeek: 'admin.dashboard.last_week',
} as const;

type Period = keyof typeof PERIODS | 'lastMonth';

/** A server may leave days out, and then the two halves would not be comparable. */
const ifWhole = (days: number[] | undefined) =>
  days?.length === 2 * TREND_DAYS ? days : undefined;

export function Tiles() {
  const { t } = useTranslation();
  const sales = useGetSalesTiles();
  const traffic = useGetTrafficTiles();
  const usage = useGetUsageChart(dailyParams(wholeDays(2 * TREND_DAYS, today())));
  const salesDays = sales.data?.days;
  const incomeIn = (currency: keyof Income) =>
    ifWhole(salesDays?.map(({ income }) => income[currency]));
  const usageOf = (name: UsageDatasetLabel) => ifWhole(usage.data && valuesOf(usage.data, name));
  const lacksTrend =
    (sales.isSuccess && !incomeIn('czk')) || (!usage.isPending && !usageOf('Requests'));

  return (
    <>
      <Grid templateColumns={{ base: '1fr', sm: '1fr 1fr', xl: '12fr 8.5fr 8.5fr 10.5fr' }} gap="4">
        <PeriodTile
          title={t('admin.dashboard.income')}
          query={sales}
          days={incomeIn('czk')}
          besideTrend={
            <Flex as="span" align="baseline" gap="1.5" flex="none" fontWeight="semibold">
              <Money amount={sales.data?.income?.lastMonth?.eur} currency={CURRENCIES.EUR} />
              <TrendChange days={incomeIn('eur')} />
            </Flex>
          }
          color="brand"
        >
          {({ income }, period) =>
            period === 'lastMonth' ? (
              <>
                <Money amount={income?.lastMonth?.czk} currency={CURRENCIES.CZK} />
                <TrendChange days={incomeIn('czk')} />
              </>
            ) : (
              <>
                <Money amount={income?.[period]?.czk} currency={CURRENCIES.CZK} />{' '}
                <Box as="span" display="inline-block" minW="4.75rem" textAlign="end">
                  <Money amount={income?.[period]?.eur} currency={CURRENCIES.EUR} />
                </Box>
              </>
            )
          }
        </PeriodTile>
        <CountTile
          title={t('admin.dashboard.orders')}
          query={sales}
          totalsOf={({ orders }) => orders}
          days={ifWhole(salesDays?.map(({ orders }) => orders))}
          color="brand"
        />
        <CountTile
          title={t('admin.dashboard.requests')}
          query={traffic}
          totalsOf={({ requests }) => requests}
          days={usageOf('Requests')}
          color="teal"
        />
        <CountTile
          title={t('admin.dashboard.credit_usage')}
          query={traffic}
          totalsOf={({ credits }) => credits}
          decimals={CREDIT_DECIMALS}
          days={usageOf('Credits')}
          color="red"
        />
      </Grid>
      <Note mb="-1">
        {/* The days are our own field, so a server without them may count in its own way. */}
        {!sales.isError &&
          t(
            sales.isSuccess && !salesDays
              ? 'admin.dashboard.spans_unknown'
              : 'admin.dashboard.spans',
          )}{' '}
        {t('admin.dashboard.changes')} {lacksTrend && t('admin.dashboard.no_trend')}
      </Note>
    </>
  );
}

function TrendChange({ days }: { days: number[] | undefined }) {
  const { t } = useTranslation();
  if (!days) return null;
  return (
    <Change
      from={sumOf(days.slice(0, TREND_DAYS))}
      to={sumOf(days.slice(TREND_DAYS))}
      meaning={t('admin.dashboard.change')}
    />
  );
}

interface TileProps<Data> {
  title: string;
  query: UseQueryResult<Data>;
  /** Twice `TREND_DAYS` whole days, oldest first. */
  days: number[] | undefined;
  color: 'brand' | 'teal' | 'red';
}

interface CountTileProps<Data> extends TileProps<Data> {
  totalsOf: (data: Data) => Record<Period, number> | undefined;
  decimals?: number;
}

const CountTile = <Data,>({ totalsOf, decimals, ...tile }: CountTileProps<Data>) => (
  <PeriodTile {...tile}>
    {(data, period) => (
      <>
        <Figure value={totalsOf(data)?.[period]} decimals={decimals} />
        {period === 'lastMonth' && <TrendChange days={tile.days} />}
      </>
    )}
  </PeriodTile>
);

function PeriodTile<Data>({
  title,
  query,
  days,
  color,
  besideTrend,
  children: valueOf,
}: TileProps<Data> & {
  besideTrend?: ReactNode;
  children: (data: Data, period: Period) => ReactNode;
}) {
  const { t } = useTranslation();
  return (
    <Tile title={title}>
      <QueryContent query={query} skeleton={<SkeletonRows count={3} height="5" />}>
        {(data) => (
          <Box as="dl" position="relative" colorPalette={color}>
            <Text
              as="dt"
              position="absolute"
              bottom="100%"
              insetEnd="0"
              color="fg.muted"
              textStyle="xs"
              lineHeight="1.25rem"
            >
              {t('admin.dashboard.last_month')}
            </Text>
            <Box as="dd" mb="1.5">
              <Headline>{valueOf(data, 'lastMonth')}</Headline>
              <Flex align="center" gap="3">
                {days && <Sparkline values={days.slice(TREND_DAYS)} />}
                {besideTrend}
              </Flex>
            </Box>
            {(['today', 'yesterday', 'lastWeek'] as const).map((period) => (
              <Flex key={period} justify="space-between" gap="2">
                <Text as="dt" color="fg.muted" whiteSpace="nowrap">
                  {t(PERIODS[period])}
                </Text>
                <dd>{valueOf(data, period)}</dd>
              </Flex>
            ))}
          </Box>
        )}
      </QueryContent>
    </Tile>
  );
}
