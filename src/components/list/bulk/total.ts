import { t } from 'i18next';

import { type Currency, formatSums, sumByCurrency } from '@/lib/money';

type AmountOf<Row> = (row: Row) => number | undefined;

/** Undefined if a row lacks its amount, since the sum would then be too low. */
export const sumAll = <Row extends Currency>(rows: Row[], amountOf: AmountOf<Row>) =>
  rows.some((row) => amountOf(row) === undefined)
    ? undefined
    : sumByCurrency(rows, (row) => amountOf(row) ?? 0);

/** A list's `summarize`, such as "Total: 1 200 Kč + 40 €". */
export const totalOf =
  <Row extends Currency>(amountOf: AmountOf<Row>) =>
  (rows: Row[]) => {
    const sums = sumAll(rows, amountOf);
    return sums?.length ? t('admin.bulk.total', { amounts: formatSums(sums) }) : '';
  };
