import { t } from 'i18next';

import { type Currency, formatMoney, sumMoney } from '@/lib/money';

/** A list's `summarize`, such as "Total: 1 200 Kč + 40 €". Currencies are never added together. */
export const totalOf =
  <Row extends Currency & { currencyCode?: string }>(amountOf: (row: Row) => number | undefined) =>
  (rows: Row[]) => {
    const amounts = rows.map(amountOf);
    if (rows.length === 0 || amounts.includes(undefined)) return '';
    const codeOf = (row: Row) => row.currencyCode ?? row.currencySign;
    const totals = [...new Map(rows.map((row) => [codeOf(row), row]))]
      .sort(([a], [b]) => a.localeCompare(b))
      .map(([code, currency]) =>
        formatMoney(
          sumMoney(rows.filter((row) => codeOf(row) === code).map((row) => amountOf(row) ?? 0)),
          currency,
        ),
      );
    return t('admin.bulk.total', { amounts: totals.join(' + ') });
  };
