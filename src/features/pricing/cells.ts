import type { Price } from '@/api/generated/model';
import { SERVICE_LABELS } from '@/components/product-labels';
import { formatAmount, formatUnitAmount } from '@/lib/money';

/** One price of the grid: a product's at a level, or that of a request over its limit. */
export interface Cell {
  /** Its field in the form. */
  name: string;
  row: Price;
  serviceCode: string | undefined;
}

/** The product's own price comes first. */
export const COLUMNS = [undefined, ...Object.keys(SERVICE_LABELS)];

export const cellAt = (row: Price, serviceCode: string | undefined): Cell | undefined =>
  serviceCode && !row.overlimitPrices
    ? undefined
    : { name: `l${row.levelId}p${row.productId}${serviceCode ?? ''}`, row, serviceCode };

export const cellsOf = (rows: Price[]) =>
  rows.flatMap((row) => COLUMNS.flatMap((code) => cellAt(row, code) ?? []));

export const priceOf = ({ row, serviceCode }: Cell) =>
  serviceCode ? row.overlimitPrices?.[serviceCode] : row.price;

export function priceText({ serviceCode }: Cell, price: number | undefined) {
  if (typeof price !== 'number') return '';
  return serviceCode ? formatUnitAmount(price) : formatAmount(price);
}

export const gridValues = (rows: Price[]) =>
  Object.fromEntries(cellsOf(rows).map((cell) => [cell.name, priceText(cell, priceOf(cell))]));

/** Puts a block from a spreadsheet over the grid, from one cell down and to the right. */
export function placeBlock(text: string, rows: Price[], from: { row: number; column: number }) {
  const lines = text.replace(/\r?\n$/, '').split(/\r?\n/);
  const placed: [Cell, string][] = [];
  let leftOver = 0;

  lines.forEach((line, down) => {
    line.split('\t').forEach((value, right) => {
      const row = rows[from.row + down];
      const column = from.column + right;
      const cell = row && column < COLUMNS.length && cellAt(row, COLUMNS[column]);
      // Another currency's sign stays, and is refused with the value.
      if (cell)
        placed.push([
          cell,
          value.replace(row.currencyCode, '').replace(row.currencySign, '').trim(),
        ]);
      else if (value.trim()) leftOver += 1;
    });
  });
  return { placed, leftOver };
}
