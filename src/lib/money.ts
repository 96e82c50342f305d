import { formatNumber } from './format';
import { groupBy, isKeyOf } from './objects';

export interface Currency {
  currencySign: string;
  currencySignIsBefore: boolean;
}

export interface Sum extends Currency {
  amount: number;
}

export const CURRENCIES = {
  CZK: { currencySign: 'Kč', currencySignIsBefore: false },
  EUR: { currencySign: '€', currencySignIsBefore: false },
} satisfies Record<string, Currency>;

/** A currency that the product does not sell in has its code for a sign. */
export const currencyNamed = (code: string): Currency =>
  isKeyOf(CURRENCIES, code)
    ? CURRENCIES[code]
    : { currencySign: code, currencySignIsBefore: false };

/** Sum and compare in whole hellers or cents, to avoid floating-point errors. */
export const toMinorUnits = (amount: number) => Math.round(amount * 100);

export const sumMoney = (amounts: number[]) =>
  amounts.reduce((sum, amount) => sum + toMinorUnits(amount), 0) / 100;

/** One sum for each currency, in the order of their codes. Currencies are never added together. */
export const sumByCurrency = <Row extends Currency & { currencyCode?: string }>(
  rows: readonly Row[],
  amountOf: (row: Row) => number,
) =>
  [...groupBy(rows, (row) => row.currencyCode ?? row.currencySign)]
    .sort(([a], [b]) => a.localeCompare(b))
    .flatMap(([, group]) =>
      group.slice(0, 1).map((first): Pick<Row, 'currencyCode'> & Sum => ({
        currencyCode: first.currencyCode,
        currencySign: first.currencySign,
        currencySignIsBefore: first.currencySignIsBefore,
        amount: sumMoney(group.map(amountOf)),
      })),
    );

export const subtractMoney = (from: number, amount: number) => sumMoney([from, -amount]);

export const addVat = (amount: number, ratePercent: number) =>
  Math.round((toMinorUnits(amount) * (100 + ratePercent)) / 100) / 100;

/** Whole amounts have no decimals, and the rest have two. */
export const formatAmount = (amount: number) =>
  formatNumber(amount, toMinorUnits(amount) % 100 === 0 ? 0 : 2);

const withSign = (number: string, { currencySign, currencySignIsBefore }: Currency) =>
  currencySignIsBefore ? `${currencySign}${number}` : `${number}\u00a0${currencySign}`;

export const formatMoney = (amount: number, currency: Currency) =>
  withSign(formatAmount(amount), currency);

export const formatSums = (sums: Sum[]) =>
  sums.map((sum) => formatMoney(sum.amount, sum)).join(' + ');

/** The price of one request is a fraction of a heller, which rounding would hide. */
export function formatUnitAmount(price: number) {
  const decimals = price.toFixed(8).replace(/0+$/, '').split('.')[1]?.length ?? 0;
  return formatNumber(price, Math.max(decimals, 2));
}

export const formatUnitPrice = (price: number, currency: Currency) =>
  withSign(formatUnitAmount(price), currency);

/** Rounds to the heller or cent. The rate is scaled to an integer, or a half could round down. */
export const percentOf = (amount: number, ratePercent: number) =>
  Math.round((toMinorUnits(amount) * Math.round(ratePercent * 100)) / 10_000) / 100;

/** Rounds a half away from zero, so that a credit note mirrors its invoice. Convert line by line. */
export const convertMoney = (amount: number, rate: number) =>
  (Math.sign(amount) * Math.round(Math.abs(toMinorUnits(amount)) * rate)) / 100;
