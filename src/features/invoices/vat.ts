import type { Invoice } from '@/api/generated/model';
import { convertMoney, subtractMoney } from '@/lib/money';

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

/** At the document's own rate, and undefined without one. */
export function inCrowns(amount: number | undefined, { currencyCode, exchangeRate }: Invoice) {
  const rate = currencyCode === 'CZK' ? 1 : exchangeRate;
  if (amount === undefined || !rate) return undefined;
  return convertMoney(amount, rate);
}
