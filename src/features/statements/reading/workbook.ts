import { strFromU8 } from 'fflate';
import readSheets from 'read-excel-file/universal';

import type { CsvRow } from './csv/table';
import { Unreadable } from './faults';
import { MOST_MOVEMENTS } from './statement';

const EXCEL_DIGITS = 15;
/** Leaves room for a preamble and blank rows. */
const LAST_ROW = 2 * MOST_MOVEMENTS;
const FILLED_CELL = /<(?:\w+:)?c\s[^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g;

export const isWorkbook = (files: Record<string, Uint8Array>) => '[Content_Types].xml' in files;

/** The library fills every gap, so one value in a far corner would exhaust the memory. */
function checkExtent(part: Uint8Array) {
  for (const [, column = '', row = ''] of strFromU8(part).matchAll(FILLED_CELL))
    if (column.length > 2 || Number(row) > LAST_ROW) throw new Unreadable('far_cell', column + row);
}

function toText(cell: unknown) {
  if (cell instanceof Date)
    return Number.isNaN(cell.getTime()) ? '' : cell.toISOString().slice(0, 10);
  if (typeof cell !== 'number') return typeof cell === 'string' ? cell.normalize() : '';
  // A longer number has lost digits. The exponent marks it as rounded, as it does in a CSV file.
  return Math.abs(cell) < 10 ** EXCEL_DIGITS
    ? String(Number(cell.toPrecision(EXCEL_DIGITS)))
    : cell.toExponential(5);
}

/** The filled rows of each sheet that has any. `files` is the workbook, unzipped. */
export async function readWorkbook(bytes: Uint8Array, files: Record<string, Uint8Array>) {
  Object.values(files).forEach(checkExtent);
  const sheets = await readSheets(new Uint8Array(bytes).buffer).catch(() => {
    throw new Unreadable('spreadsheet');
  });
  return sheets
    .map(({ sheet, data }) => ({
      sheet,
      rows: data
        .map((cells, index): CsvRow => ({ line: index + 1, cells: cells.map(toText) }))
        .filter(({ cells }) => cells.some(Boolean)),
    }))
    .filter(({ rows }) => rows.length > 0);
}
