import { t } from 'i18next';

import { type Currency, formatMoney, sumMoney } from '@/lib/money';

/** "1 200 Kč + 40 €": currencies are never added together. */
export function formatTotals<Row extends Currency & { currencyCode: string }>(
  rows: Row[],
  amountOf: (row: Row) => number,
) {
  const currencies = new Map(rows.map((row) => [row.currencyCode, row]));
  const totals = [...currencies]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([code, currency]) =>
      formatMoney(
        sumMoney(rows.filter((row) => row.currencyCode === code).map(amountOf)),
        currency,
      ),
    );
  return totals.length > 0 ? t('admin.affiliates.total', { amounts: totals.join(' + ') }) : '';
}
