import { fold } from '@/lib/text';

import { currencyInAmount, findDecimalMark, negate, readAmount, readCurrency } from '../amounts';
import { checkBalances } from '../balances';
import { readDay } from '../days';
import { collect, noContents, Unreadable } from '../faults';
import { asIdentifier, isRounded, joinAccount, readBankId, readSymbol } from '../identifiers';
import { markByType } from '../marks';
import { findSymbols } from '../remittance';
import type { Contents, Entry } from '../statement';
import { currencyInName, findColumn, guessMapping, type Role } from './columns';
import type { Layout } from './layout';
import { readSummary } from './summary';
import type { CsvRow, Table } from './table';

/** Some banks leave amounts unsigned, and give the direction in words. */
const OUTGOING = /^(odchozi|outgoing|vydaj)|^(debit|debet|dbit|dr?|out)$/;
const INCOMING = /^(kredit|credit|in|neutral)$/;
const NOT_BOOKED =
  /^(pending|processing|declined|failed|revert|refunded|cancel|reject|cek|cak|blok|zamit|zrus|vracen|storn|ne|no\b|false)/;
const BOOKED =
  /^(complete|book|posted|settled|cleared|executed|processed|done|ok|yes|true|ano|za?uctov|proveden|z?realiz|[sz]pracov|dokoncen|$)|\d/;

type Mark = ReturnType<typeof findDecimalMark>;

function readSides(credit: string, debit: string, mark: Mark) {
  if (!debit) return readAmount(credit, mark);
  const incoming = credit ? readAmount(credit, mark) : 0;
  const outgoing = Math.abs(readAmount(debit, mark));
  if (incoming && outgoing) throw new Unreadable('both_sides');
  return incoming - outgoing;
}

function direct(amount: number, type: string, isUnsigned = false) {
  if (OUTGOING.test(fold(type))) return negate(Math.abs(amount));
  if (isUnsigned && !INCOMING.test(fold(type))) throw new Unreadable('direction', type);
  return amount;
}

function isBooked(status: string) {
  if (NOT_BOOKED.test(fold(status))) return false;
  if (!BOOKED.test(fold(status))) throw new Unreadable('status', status);
  return true;
}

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
    const name = minorAmount < 0 && columns.payee ? cell('payee') : cell('name');
    const isPending = !isBooked(cell('status')) || (cell('started') && !cell('bookingDay'));
    const [referenced, other] = findSymbols([], [asIdentifier(cell('reference'))]);
    return {
      bankId: readBankId(cell('bankId')),
      day,
      minorAmount,
      currency: readCurrency(cell('currency')) ?? currencyInAmount(cell('amount')) ?? fileCurrency,
      symbol: columns.reference ? (other ? undefined : referenced) : readSymbol(cell('symbol')),
      account: joinAccount(cell('account'), cell('bankCode')),
      name: bank?.nameIn ? (bank.nameIn.exec(name)?.[1] ?? '') : name,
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
