import { SimpleGrid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

import type { Revenue } from '@/api/generated/model';
import { CURRENCIES, formatMoney, sumMoney } from '@/lib/money';
import { sumOf } from '@/lib/numbers';
import { Headline, Tile } from '@/ui/layout/tile';
import { Change } from '@/ui/values/change';
import { Money, Percent } from '@/ui/values/values';

import { FigureLink, type FigureName, FigureTerm } from './figure-table';
import { allInvoicesOf, demosOf, periodOf, unpaidOrdersOf } from './links';
import { conversionOf } from './revenue-cards';

const FigureTile = (tile: { name: FigureName; note: ReactNode; children: ReactNode }) => (
  <Tile title={<FigureTerm name={tile.name} />}>
    <Headline>{tile.children}</Headline>
    <Text color="fg.muted">{tile.note}</Text>
  </Tile>
);

export function RevenueTiles({ revenue }: { revenue: Revenue }) {
  const { t } = useTranslation();
  const { months, unpaid, currencyCode } = revenue;
  const currency = CURRENCIES[currencyCode];
  const [earlier = 0, mrr = 0] = [months.at(-2)?.mrr, months.at(-1)?.mrr];
  const demos = sumOf(months.map((month) => month.demos));
  const paidDemos = sumOf(months.map((month) => month.paidDemos));
  const overdue = sumMoney(unpaid.flatMap((age) => (age.leastDaysLate ? age.amount : [])));

  return (
    <SimpleGrid columns={{ base: 1, sm: 2, xl: 4 }} gap="4">
      <FigureTile
        name="mrr"
        note={t('admin.revenue.mrr_before', { amount: formatMoney(earlier, currency) })}
      >
        <Money amount={mrr} currency={currency} />
        <Change from={earlier} to={mrr} meaning={t('admin.revenue.mrr_change')} />
      </FigureTile>
      <FigureTile
        name="income"
        note={
          <FigureLink link={allInvoicesOf(revenue)}>
            {t('admin.revenue.last_months', { months: months.length })}
          </FigureLink>
        }
      >
        <Money amount={sumMoney(months.map(({ income }) => income))} currency={currency} />
      </FigureTile>
      <FigureTile
        name="conversion"
        note={
          <FigureLink link={demosOf(periodOf(revenue), 'yes')}>
            {t('admin.revenue.of_demos', { paid: paidDemos, demos })}
          </FigureLink>
        }
      >
        <Percent value={conversionOf({ demos, paidDemos })} />
      </FigureTile>
      <FigureTile
        name="unpaid"
        note={
          <FigureLink link={unpaidOrdersOf(currencyCode)}>
            {t('admin.revenue.overdue_part', { amount: formatMoney(overdue, currency) })}
          </FigureLink>
        }
      >
        <Money amount={sumMoney(unpaid.map(({ amount }) => amount))} currency={currency} />
      </FigureTile>
    </SimpleGrid>
  );
}
