import * as z from 'zod/mini';

import { dayOf } from '@/lib/dates';
import { parseJson } from '@/lib/objects';

import { readAmount, readCurrency } from './amounts';
import { checkBalances } from './balances';
import { BANK_NAMES } from './bank-names';
import { readDay } from './days';
import { collect, ifReadable, noContents, Unreadable } from './faults';
import { joinAccount, readBankId, readSymbol } from './identifiers';
import { markByType } from './marks';
import type { Contents, Entry, Source } from './statement';

const scalar = z.nullish(z.union([z.string(), z.number()]));
const cellSchema = z.object({ value: scalar });
const fileSchema = z.object({
  accountStatement: z.object({
    info: z.object({ currency: scalar, openingBalance: scalar, closingBalance: scalar }),
    transactionList: z.nullish(
      z.object({ transaction: z.nullish(z.array(z.record(z.string(), z.unknown()))) }),
    ),
  }),
});

/** Fio's column numbers. */
const COLUMNS = {
  day: 0,
  amount: 1,
  account: 2,
  bankCode: 3,
  symbol: 5,
  type: 8,
  name: 10,
  currency: 14,
  message: 16,
  bankId: 22,
};

const toText = (value: z.infer<typeof scalar>) => String(value ?? '').trim();

/** A day is `2026-03-16+0100`, or milliseconds since 1970. */
const readFioDay = (text: string) =>
  /^\d{12,13}$/.test(text) ? dayOf(new Date(Number(text))) : readDay(text.replace(/\+\d{4}$/, ''));

function readTransaction(columns: Record<string, unknown>, currency: string): Omit<Entry, 'line'> {
  const cell = (role: keyof typeof COLUMNS) =>
    toText(cellSchema.safeParse(columns[`column${COLUMNS[role]}`]).data?.value);
  const minorAmount = readAmount(cell('amount'), '.');
  return {
    bankId: readBankId(cell('bankId')),
    day: readFioDay(cell('day')),
    minorAmount,
    currency: readCurrency(cell('currency') || currency),
    symbol: readSymbol(cell('symbol')),
    account: joinAccount(cell('account'), cell('bankCode')),
    name: cell('name'),
    message: cell('message'),
    mark: markByType(minorAmount, cell('type'), cell('message')),
  };
}

/** The file is usually one long line, so a movement's position stands in for its line. */
export function readFioJson(text: string): Contents & Source {
  const json = parseJson(text);
  if (json === undefined) throw new Unreadable('broken_json');
  const statement = fileSchema.safeParse(json).data?.accountStatement;
  if (!statement) throw new Unreadable('unknown_format');

  const { info, transactionList } = statement;
  const contents = noContents();
  for (const [index, columns] of (transactionList?.transaction ?? []).entries())
    collect(contents, index + 1, () => [readTransaction(columns, toText(info.currency))]);
  const balances = ifReadable(() => ({
    line: 1,
    opening: readAmount(toText(info.openingBalance), '.'),
    closing: readAmount(toText(info.closingBalance), '.'),
  }));
  return { format: 'JSON', bank: BANK_NAMES['2010'], ...checkBalances(contents, balances) };
}
