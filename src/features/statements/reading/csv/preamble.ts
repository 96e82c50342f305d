import { fold } from '@/lib/text';

import { currencyInAmount, readAmount, readCurrency } from '../amounts';
import { ifReadable } from '../faults';
import type { CsvRow } from './table';

const LABELS = {
  opening: /^(pocatecni (stav|zustatek)|opening ?balance)/,
  closing: /^(kon(covy|ecny) (stav|zustatek)|closing ?balance)/,
  currency: /^(mena( uctu)?|currency)(:|$)/,
};

/** A value is in the cells after its label, or after a colon in the same cell. */
function findValue(rows: CsvRow[], label: RegExp) {
  const row = rows.find(({ cells }) => label.test(fold(cells[0] ?? '')));
  if (!row) return undefined;
  const [first = '', ...others] = row.cells.filter(Boolean);
  const afterColon = first.includes(':') ? first.slice(first.lastIndexOf(':') + 1).trim() : '';
  // In a comma-separated file, an unquoted decimal comma splits the amount over two cells.
  const parts = [afterColon, ...others].filter(Boolean);
  return { line: row.line, text: parts.join(/^\d\d?\b/.test(parts[1] ?? '') ? ',' : ' ') };
}

/** Reads the account's details from the rows above the header. */
export function readPreamble(rows: CsvRow[]) {
  const opening = findValue(rows, LABELS.opening);
  const closing = findValue(rows, LABELS.closing);
  const currency = findValue(rows, LABELS.currency);
  return {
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
