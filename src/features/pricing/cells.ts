import type { Price } from '@/api/generated/model';
import { SERVICE_LABELS } from '@/components/product-labels';
import { formatAmount, formatUnitAmount } from '@/lib/money';
import { unambiguous } from '@/lib/numbers';

/** One price in the grid: a product's own at a level, or that of a request over the limit. */
export interface Cell {
  /** The name of its form field. */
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
  return serviceCode ? unambiguous(formatUnitAmount(price)) : formatAmount(price);
}

export const gridValues = (rows: Price[]) =>
  Object.fromEntries(cellsOf(rows).map((cell) => [cell.name, priceText(cell, priceOf(cell))]));

/** Maps a block pasted from a spreadsheet to cells, starting at `from`. */
export function placeBlock(text: string, rows: Price[], from: { row: number; column: number }) {
  const lines = text.replace(/\r?\n$/, '').split(/\r?\n/);
  const placed: [Cell, string][] = [];
  let leftOver = 0;

  lines.forEach((line, down) => {
    line.split('\t').forEach((value, right) => {
      const row = rows[from.row + down];
      const column = from.column + right;
      const cell = row && column < COLUMNS.length && cellAt(row, COLUMNS[column]);
      // Only this currency's sign is stripped, so a value in another currency fails validation.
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
