import writeXlsxFile, { type Cell } from 'write-excel-file/universal';

import { localDateTimeOf } from '@/lib/dates';

import { type CellValue, isTooLongForXlsx, LONGEST_XLSX_TEXT, type Sheet } from './sheet';

const ROWS_MEASURED = 200;

/** The cut must not leave half of a surrogate pair. */
const fitCell = (text: string) =>
  isTooLongForXlsx(text)
    ? `${text.slice(0, LONGEST_XLSX_TEXT - 1).replace(/[\ud800-\udbff]$/, '')}…`
    : text;

function writeCell(value: CellValue, numberFormat: string | undefined): Cell {
  if (typeof value === 'number') return { type: Number, value, format: numberFormat };
  if (value instanceof Date) {
    // A sheet's dates have no zone, and the writer reads them as UTC.
    const wallClock = new Date(`${localDateTimeOf(value).replace(' ', 'T')}Z`);
    return { type: Date, value: wallClock, format: 'd\\.m\\.yyyy hh:mm' };
  }
  // The text format keeps it text even after someone edits the cell.
  return value ? { type: String, value: fitCell(value), format: '@' } : null;
}

type NamedSheet = Pick<Sheet, 'headers' | 'rows'> & { name?: string };

function toSheet({ name, headers, rows }: NamedSheet) {
  const sample = [headers, ...rows.slice(0, ROWS_MEASURED)];
  const lengthOf = (value: CellValue) => (typeof value === 'string' ? value.length : 15);
  const columns = headers.map((_, column) => ({
    width: 2 + Math.min(50, Math.max(...sample.map((row) => lengthOf(row[column])))),
  }));

  const isFraction = (value: CellValue) => typeof value === 'number' && !Number.isInteger(value);
  const numberFormats = headers.map((_, column) =>
    rows.some((row) => isFraction(row[column])) ? '#,##0.00' : undefined,
  );

  const headerRow = headers.map((value): Cell => ({ type: String, value, fontWeight: 'bold' }));
  const cells = rows.map((row) => row.map((value, at) => writeCell(value, numberFormats[at])));
  return { sheet: name, data: [headerRow, ...cells], columns, stickyRowsCount: 1 };
}

export const writeXlsx = (...sheets: NamedSheet[]) => writeXlsxFile(sheets.map(toSheet)).toBlob();
