import { addVat, percentOf, subtractMoney, sumMoney, toMinorUnits } from './money';

/** A line's price without VAT. The form's live total and the sandbox both use it. */
export function linePrice(unitPrice: number, quantity: number, discountPercent = 0) {
  const full = (toMinorUnits(unitPrice) * quantity) / 100;
  return subtractMoney(full, percentOf(full, discountPercent));
}

/** VAT is rounded on each line. */
export const totalWithVat = (linePrices: number[], vatRate: number) =>
  sumMoney(linePrices.map((price) => addVat(price, vatRate)));
