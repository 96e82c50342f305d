import { t } from 'i18next';
import { useTranslation } from 'react-i18next';

import type { ProductIncome, Revenue, RevenueMonth, UnpaidAge } from '@/api/generated/model';
import type { ListColumn } from '@/components/list/list';
import { productName } from '@/components/product-labels';
import { isTextKey } from '@/i18n/texts';
import { monthRange } from '@/lib/day-range';
import { formatMonth } from '@/lib/format';
import { CURRENCIES, formatMoney } from '@/lib/money';
import { Chart } from '@/ui/chart/chart';
import { Meter } from '@/ui/values/meter';
import { Figure, Percent } from '@/ui/values/values';

import { asMoney, figureColumn, FigureTable } from './figure-table';
import { demosOf, invoicesOf, paidOrdersOf, unpaidOrdersOf } from './links';

interface CardProps {
  revenue: Revenue;
}

const MOVEMENTS = ['new', 'expansion', 'reactivation', 'contraction', 'churn', 'mrr'] as const;

const monthColumn: ListColumn<RevenueMonth, never> = {
  id: 'month',
  header: 'admin.invoices.month',
  value: ({ month }) => month,
  cell: ({ month }) => formatMonth(month),
};

const asCount = (count: number | undefined) => <Figure value={count} />;

export const conversionOf = ({ demos, paidDemos }: Pick<RevenueMonth, 'demos' | 'paidDemos'>) =>
  demos > 0 ? Math.round((100 * paidDemos) / demos) : undefined;

export function MrrCard({ revenue: { months, currencyCode } }: CardProps) {
  const { t } = useTranslation();
  const money = asMoney(currencyCode);
  const name = t('admin.revenue.figure.mrr');
  return (
    <FigureTable
      title={t('admin.revenue.mrr_by_month')}
      fileName={`mrr-${currencyCode}`}
      columns={[
        monthColumn,
        ...MOVEMENTS.map((kind) => figureColumn(kind, (month: RevenueMonth) => month[kind], money)),
        figureColumn(
          'income',
          ({ income }: RevenueMonth) => income,
          money,
          ({ month }) => invoicesOf(month, currencyCode),
        ),
      ]}
      rows={months.toReversed()}
    >
      <Chart
        kind="bar"
        axisName={t('admin.invoices.month')}
        labels={months.map(({ month }) => formatMonth(month))}
        summary={`${name}: ${formatMoney(months.at(-1)?.mrr ?? 0, CURRENCIES[currencyCode])}`}
        series={[{ name, color: 'brand', values: months.map(({ mrr }) => mrr) }]}
      />
    </FigureTable>
  );
}

/** Lines that are no product, such as requests over a limit, have only a code. */
function nameOf({ productCode, name, nameCs }: ProductIncome) {
  const key = `admin.revenue.line.${productCode}`;
  if (name) return productName({ name, nameCs });
  return isTextKey(key) ? t(key) : productCode;
}

export function ProductIncomeCard({ revenue }: CardProps) {
  const { t } = useTranslation();
  const { products, currencyCode } = revenue;
  const highest = Math.max(...products.map(({ income }) => income));
  return (
    <FigureTable
      title={t('admin.revenue.by_product')}
      fileName={`income-by-product-${currencyCode}`}
      columns={[
        { id: 'product', header: 'admin.orders.product', layout: 'stretch', value: nameOf },
        {
          id: 'code',
          header: 'admin.products.code',
          layout: 'narrow',
          value: ({ productCode }) => productCode,
          cell: ({ income }) => <Meter w="24" colorPalette="brand" value={income} max={highest} />,
        },
        figureColumn(
          'income',
          ({ income }: ProductIncome) => income,
          asMoney(currencyCode),
          ({ productCode, income }) =>
            income > 0 ? paidOrdersOf(revenue, productCode) : undefined,
        ),
      ]}
      rows={products}
    />
  );
}

function ageOf({ leastDaysLate: least, mostDaysLate: most }: UnpaidAge) {
  if (least === null) return t('admin.revenue.age.not_due');
  return most === null
    ? t('admin.revenue.age.over', { days: least - 1 })
    : t('admin.revenue.age.between', { least, most });
}

export function UnpaidCard({ revenue: { unpaid, currencyCode } }: CardProps) {
  const { t } = useTranslation();
  const linkOf = (age: UnpaidAge) => unpaidOrdersOf(currencyCode, age);
  return (
    <FigureTable
      title={t('admin.revenue.unpaid_by_age')}
      fileName={`unpaid-proformas-${currencyCode}`}
      columns={[
        { id: 'age', header: 'admin.orders.overdue', value: ageOf },
        figureColumn('proformas', ({ count }: UnpaidAge) => count, asCount, linkOf),
        figureColumn('unpaid', ({ amount }: UnpaidAge) => amount, asMoney(currencyCode), linkOf),
      ]}
      rows={unpaid}
    />
  );
}

export function ConversionCard({ revenue: { months } }: CardProps) {
  const { t } = useTranslation();
  return (
    <FigureTable
      title={t('admin.revenue.demos_by_month')}
      fileName="demo-conversion"
      columns={[
        monthColumn,
        figureColumn(
          'demos',
          ({ demos }: RevenueMonth) => demos,
          asCount,
          ({ month }) => demosOf(monthRange(month)),
        ),
        figureColumn(
          'paid_demos',
          ({ paidDemos }: RevenueMonth) => paidDemos,
          asCount,
          ({ month }) => demosOf(monthRange(month), 'yes'),
        ),
        figureColumn<RevenueMonth>('conversion', conversionOf, (rate) => <Percent value={rate} />),
      ]}
      rows={months.toReversed()}
    />
  );
}
