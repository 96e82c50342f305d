import { fold } from '@/lib/text';

import { currencyInAmount, findDecimalMark, negate, readAmount, readCurrency } from '../amounts';
import { findImbalances } from '../balances';
import { findDateOrder, readDay } from '../days';
import { collect, noContents, Unreadable } from '../faults';
import { isRounded, joinAccount, readBankId, readSymbol } from '../identifiers';
import { markFee } from '../marks';
import type { Contents, Entry } from '../statement';
import { currencyInName, identifyColumns, type Mapping, type Role, ROLES } from './columns';
import { readPreamble } from './preamble';
import type { CsvRow, Table } from './table';

const REVERSAL = /storno|reversal|reversed|vracen|returned/;
/** Some banks leave amounts unsigned, and give the direction in words. */
const OUTGOING = /^(odchozi|outgoing|vydaj)|^(debit|debet|dbit|dr?|out)$/;

type Mark = ReturnType<typeof findDecimalMark>;

function readSides(credit: string, debit: string, mark: Mark) {
  if (!debit) return readAmount(credit, mark);
  const incoming = credit ? readAmount(credit, mark) : 0;
  const outgoing = Math.abs(readAmount(debit, mark));
  if (incoming && outgoing) throw new Unreadable('both_sides');
  return incoming - outgoing;
}

export function readCsvEntries({ preamble, header, rows }: Table, mapping: Mapping): Contents {
  const ids = identifyColumns(header.cells);
  const places = new Map(ROLES.map((role) => [role, ids.indexOf(mapping[role] ?? '')]));
  const cellOf = (row: CsvRow, role: Role) => row.cells[places.get(role) ?? -1] ?? '';
  const columnOf = (role: Role) => rows.map((row) => cellOf(row, role));
  const decimalMark = findDecimalMark([...columnOf('amount'), ...columnOf('debit')]);
  const dateOrder = findDateOrder(columnOf('day'));
  const account = readPreamble(preamble);
  const fileCurrency = readCurrency(currencyInName(mapping.amount)) ?? account.currency;
  const width = header.cells.length;

  function readRow(row: CsvRow): Omit<Entry, 'line'> {
    if (row.hasBadQuotes) throw new Unreadable('quotes');
    if (row.cells.slice(width).some(Boolean)) throw new Unreadable('extra_cells');
    const cell = (role: Role) => cellOf(row, role);
    const day = readDay(cell('day'), dateOrder);
    const type = fold(cell('type'));
    const written = readSides(cell('amount'), cell('debit'), decimalMark);
    const minorAmount = OUTGOING.test(type) && written > 0 ? negate(written) : written;
    return {
      bankId: readBankId(cell('bankId')),
      day,
      minorAmount,
      currency: readCurrency(cell('currency')) ?? currencyInAmount(cell('amount')) ?? fileCurrency,
      symbol: readSymbol(cell('symbol')),
      account: joinAccount(cell('account'), cell('bankCode')),
      name: cell('name'),
      message: cell('message'),
      mark: REVERSAL.test(type) ? 'reversal' : markFee(minorAmount, `${type} ${cell('message')}`),
    };
  }

  const contents = noContents();
  // Exports that were joined repeat their header.
  const isHeader = (row: CsvRow) =>
    cellOf(row, 'day') === cellOf(header, 'day') &&
    cellOf(row, 'amount') === cellOf(header, 'amount');
  for (const row of rows) if (!isHeader(row)) collect(contents, row.line, () => [readRow(row)]);
  return {
    ...contents,
    imbalances: findImbalances(account.balances, contents.entries),
    roundedIdLine: rows.find((row) => isRounded(cellOf(row, 'bankId')))?.line,
  };
}
