import { currencyInAmount, findDecimalMark, readCurrency } from '../amounts';
import { checkBalances } from '../balances';
import { readDay } from '../days';
import { collect, noContents, Unreadable } from '../faults';
import { isRounded, joinAccount, readBankId, readSymbol } from '../identifiers';
import { markByType } from '../marks';
import { symbolInReference } from '../remittance';
import type { Contents, Entry } from '../statement';
import { direct, isBooked, readName, readSides } from './cells';
import { currencyInName, findColumn, guessMapping } from './columns';
import type { Layout } from './layout';
import type { Role } from './roles';
import { readSummary } from './summary';
import type { CsvRow, Table } from './table';

export function readCsvEntries(table: Table, layout: Layout): Contents {
  const { header } = table;
  const { bank, mapping, dateOrder } = layout;
  const ids = layout.columns.map(({ id }) => id);
  const columns = {
    ...mapping,
    // These hold whichever columns staff choose.
    bookingDay: guessMapping(ids).day,
    started: findColumn(ids, bank?.started),
    reference: findColumn(ids, bank?.reference),
    payee: findColumn(ids, bank?.payee),
  };
  const places = new Map(
    Object.entries(columns).map(([role, id]) => [role, ids.indexOf(id ?? '')]),
  );
  const cellOf = (row: CsvRow, role: keyof typeof columns) =>
    row.cells[places.get(role) ?? -1] ?? '';

  const { rows, ...account } = readSummary(table);
  const columnOf = (role: Role) => rows.map((row) => cellOf(row, role));
  const decimalMark = findDecimalMark([...columnOf('amount'), ...columnOf('debit')]);
  const fileCurrency = readCurrency(currencyInName(mapping.amount)) ?? account.currency;

  function readRow(row: CsvRow): Omit<Entry, 'line'> {
    if (row.hasBadQuotes) throw new Unreadable('quotes');
    if (row.cells.slice(ids.length).some(Boolean)) throw new Unreadable('extra_cells');
    const cell = (role: keyof typeof columns) => cellOf(row, role);
    const day = readDay(cell('day') || cell('started'), dateOrder);
    const written = readSides(cell('amount'), cell('debit'), decimalMark);
    const minorAmount = direct(written, cell('type'), bank?.isUnsigned);
    const isOutgoing = minorAmount < 0;
    const isPending = !isBooked(cell('status')) || (cell('started') && !cell('bookingDay'));
    return {
      bankId: readBankId(cell('bankId')),
      day,
      minorAmount,
      currency: readCurrency(cell('currency')) ?? currencyInAmount(cell('amount')) ?? fileCurrency,
      symbol: columns.reference ? symbolInReference(cell('reference')) : readSymbol(cell('symbol')),
      account: joinAccount(cell('account'), cell('bankCode')),
      name: readName(
        cell(isOutgoing && columns.payee ? 'payee' : 'name'),
        isOutgoing,
        bank?.nameIn,
      ),
      message: cell('message'),
      mark: isPending ? 'pending' : markByType(minorAmount, cell('type'), cell('message')),
    };
  }

  const contents = noContents();
  // Exports that were joined repeat their header.
  const isHeader = (row: CsvRow) =>
    cellOf(row, 'day') === cellOf(header, 'day') &&
    cellOf(row, 'amount') === cellOf(header, 'amount');
  for (const row of rows) if (!isHeader(row)) collect(contents, row.line, () => [readRow(row)]);
  const rounded = rows.find((row) => isRounded(cellOf(row, 'bankId')));
  return {
    ...checkBalances(contents, account.balances),
    roundedId: rounded && { line: rounded.line },
  };
}
