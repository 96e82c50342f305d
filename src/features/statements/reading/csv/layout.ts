import { type DateOrder, findDateOrder, isAmbiguousDate } from '../days';
import type { Bank } from './banks';
import { findBank, guessMapping, identifyColumns, isSure, signatureOf } from './columns';
import type { Mapping, SavedMappings } from './roles';
import type { Table } from './table';

const SAMPLED_ROWS = 20;

/** What staff have answered, by the layout's signature. */
export interface Choices {
  mappings: SavedMappings;
  dateOrders: Record<string, DateOrder>;
}

/** A table's columns and their roles. */
export interface Layout {
  signature: string;
  bank?: Bank;
  columns: { id: string; header: string; example: string }[];
  mapping: Mapping;
  isMapped: boolean;
  dateOrder?: DateOrder;
  /** A date that cannot be read until staff give the order of day and month. */
  ambiguousDate?: string;
}

export const isOpenQuestion = ({ isMapped, ambiguousDate }: Layout) =>
  !isMapped || ambiguousDate !== undefined;

/** A spreadsheet may have saved the file in another order, so only the bank's own form counts. */
function orderAt(bank: Bank | undefined, dates: string[]): DateOrder | undefined {
  if (!bank?.dayFirstWith) return undefined;
  const form = new RegExp(['^\\d\\d', '\\d\\d', '\\d{4}'].join(bank.dayFirstWith));
  return dates.every((date) => !isAmbiguousDate(date) || form.test(date)) ? 'day_first' : undefined;
}

export function findLayout({ header, rows }: Table, { mappings, dateOrders }: Choices): Layout {
  const ids = identifyColumns(header.cells);
  const signature = signatureOf(ids);
  const bank = findBank(ids);
  const chosen = Object.hasOwn(mappings, signature) ? mappings[signature] : undefined;
  // A saved mapping may be older than some of the roles.
  const mapping = { ...guessMapping(ids), ...chosen };

  const dayPlace = ids.indexOf(mapping.day ?? '');
  const dates = rows.map(({ cells }) => cells[dayPlace] ?? '');
  const dateOrder = findDateOrder(dates) ?? orderAt(bank, dates) ?? dateOrders[signature];
  const sample = rows.slice(0, SAMPLED_ROWS);
  return {
    signature,
    bank,
    columns: ids.map((id, index) => ({
      id,
      header: header.cells[index] ?? '',
      example: sample.map(({ cells }) => cells[index]).find(Boolean) ?? '',
    })),
    mapping,
    isMapped: chosen !== undefined || isSure(mapping, ids, bank),
    dateOrder,
    ambiguousDate: dateOrder ? undefined : dates.find(isAmbiguousDate),
  };
}
