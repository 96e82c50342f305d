import { fold } from '@/lib/text';

import { currencyInAmount, readAmount, readCurrency } from '../amounts';
import { ifReadable } from '../faults';
import { type CsvRow, isData, type Table } from './table';

const LABELS = {
  opening: /^(pocatecni (stav|zustatek)|pociatocny (stav|zostatok)|opening ?balance)/,
  closing: /^(kon(covy|ecny) (stav|zustatek|zostatok)|closing ?balance)/,
  currency: /^(mena( uctu)?|currency)(:|$)/,
};

const labelOf = ({ cells }: CsvRow) => fold(cells.find(Boolean) ?? '').replace(/^#/, '');

/** A value is in the cells after its label, or after a colon in the same cell. */
function findValue(rows: CsvRow[], label: RegExp) {
  const row = rows.find((one) => label.test(labelOf(one)));
  if (!row) return undefined;
  const [first = '', ...others] = row.cells.filter(Boolean);
  const afterColon = first.includes(':') ? first.slice(first.lastIndexOf(':') + 1).trim() : '';
  // In a comma-separated file, an unquoted decimal comma splits the amount over two cells.
  const parts = [afterColon, ...others].filter(Boolean);
  return { line: row.line, text: parts.join(/^\d\d?\b/.test(parts[1] ?? '') ? ',' : ' ') };
}

/** Reads the account's details from above and below the movements. `rows` are the movements. */
export function readSummary({ preamble, rows }: Table) {
  const lastData = rows.findLastIndex(isData);
  const footer = rows.findIndex(
    (row, index) =>
      index > lastData &&
      [LABELS.opening, LABELS.closing].some((label) => label.test(labelOf(row))),
  );
  const end = footer < 0 ? rows.length : footer;
  const summary = [...preamble, ...rows.slice(end)];
  const opening = findValue(summary, LABELS.opening);
  const closing = findValue(summary, LABELS.closing);
  const currency = findValue(summary, LABELS.currency);
  return {
    rows: rows.slice(0, end),
    currency:
      ifReadable(() => readCurrency(currency?.text ?? '')) ?? currencyInAmount(opening?.text ?? ''),
    balances:
      opening &&
      closing &&
      ifReadable(() => ({
        line: opening.line,
        opening: readAmount(opening.text),
        closing: readAmount(closing.text),
      })),
  };
}
