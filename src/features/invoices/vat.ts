import type { Invoice } from '@/api/generated/model';
import { subtractMoney, sumMoney, toMinorUnits } from '@/lib/money';

export interface Taxed {
  rate: number;
  net: number;
  vat: number;
}

/** A document's lines with their VAT, or undefined if the server leaves any of it out. */
export function taxedLinesOf({ lines = [] }: Invoice) {
  const taxed = lines.flatMap(({ vatRate: rate, priceWithoutVat: net, priceWithVat, ...line }) =>
    rate === undefined || net === undefined || priceWithVat === undefined
      ? []
      : { ...line, rate, net, vat: subtractMoney(priceWithVat, net) },
  );
  return taxed.length > 0 && taxed.length === lines.length ? taxed : undefined;
}

export const vatByRate = (lines: Taxed[]): Taxed[] =>
  [...new Set(lines.map(({ rate }) => rate))].map((rate) => {
    const atRate = lines.filter((line) => line.rate === rate);
    return {
      rate,
      net: sumMoney(atRate.map(({ net }) => net)),
      vat: sumMoney(atRate.map(({ vat }) => vat)),
    };
  });

/** At the document's own rate, and undefined without one. A credit note rounds as its invoice does. */
export function inCrowns(amount: number | undefined, { currencyCode, exchangeRate }: Invoice) {
  const rate = currencyCode === 'CZK' ? 1 : exchangeRate;
  if (amount === undefined || !rate) return undefined;
  return (Math.sign(amount) * Math.round(Math.abs(toMinorUnits(amount)) * rate)) / 100;
}
