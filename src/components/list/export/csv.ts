import Papa from 'papaparse';

import { localDateTimeOf } from '@/lib/dates';

import type { CellValue, Sheet } from './sheet';

/** Excel's delimiter and decimal mark depend on the system's language. */
const DIALECTS = {
  en: { delimiter: ',', other: ';', decimal: '.', date: '$1-$2-$3' },
  cs: { delimiter: ';', other: ',', decimal: ',', date: '$3.$2.$1' },
};

/** Without this mark, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

const FORMULA = /^\s*[=+\-@]/;
const NUMBER_OR_DATE = /^[\s(.,]*\d[\d\s.,:/%()e+-]*$/i;
/** Digits that Excel reads as a number without changing how they look. */
const SHORT_INTEGER = /^[1-9]\d{0,10}$/;

/** A leading tab makes Excel keep a value as text and, unlike an apostrophe, does not show. */
const keepAsText = (text: string) =>
  FORMULA.test(text) || (NUMBER_OR_DATE.test(text) && !SHORT_INTEGER.test(text))
    ? `\t${text}`
    : text;

export function writeCsv({ headers, rows, language }: Sheet) {
  const { delimiter, other, decimal, date } = DIALECTS[language];
  // The other language's Excel splits at the other delimiter. It ignores a quote in mid-line, so it
  // starts a cell there, and at a line break, even inside quoted text.
  const innerFormula = new RegExp(`([${other}\\r\\n])(?=[ "]*[=+\\-@])`, 'g');

  function writeCell(value: CellValue) {
    if (typeof value === 'number') return String(value).replace('.', decimal);
    if (value instanceof Date) return localDateTimeOf(value).replace(/^(\d+)-(\d+)-(\d+)/, date);
    return keepAsText(value ?? '').replace(innerFormula, '$1\t');
  }

  const text = Papa.unparse(
    [headers, ...rows].map((row) => row.map(writeCell)),
    { delimiter, quotes: (cell: string) => /[\t;]|,(?!\d+$)/.test(cell) },
  );
  return new Blob([BYTE_ORDER_MARK, text, '\r\n'], { type: 'text/csv;charset=utf-8' });
}
