import { formatNumber } from './format';

export interface Currency {
  currencySign: string;
  currencySignIsBefore: boolean;
}

export const CURRENCIES = {
  CZK: { currencySign: 'Kč', currencySignIsBefore: false },
  EUR: { currencySign: '€', currencySignIsBefore: false },
} satisfies Record<string, Currency>;

/** Sums and comparisons go through whole hellers or cents, where 0.1 + 0.2 is 0.3. */
export const toMinorUnits = (amount: number) => Math.round(amount * 100);

export const sumMoney = (amounts: number[]) =>
  amounts.reduce((sum, amount) => sum + toMinorUnits(amount), 0) / 100;

export const subtractMoney = (from: number, amount: number) => sumMoney([from, -amount]);

export const addVat = (amount: number, ratePercent: number) =>
  Math.round((toMinorUnits(amount) * (100 + ratePercent)) / 100) / 100;

/** Whole amounts have no decimals, and the rest have two. */
export const formatAmount = (amount: number) =>
  formatNumber(amount, toMinorUnits(amount) % 100 === 0 ? 0 : 2);

export function formatMoney(amount: number, { currencySign, currencySignIsBefore }: Currency) {
  const number = formatAmount(amount);
  return currencySignIsBefore ? `${currencySign}${number}` : `${number}\u00a0${currencySign}`;
}
