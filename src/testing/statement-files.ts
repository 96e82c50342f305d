// Statement files for the readers' tests, in the formats that the sandbox has no sample of.

import { strToU8, zipSync } from 'fflate';
import writeExcel from 'write-excel-file/universal';

import { mapValues } from '@/lib/objects';

import {
  closingBalanceOf,
  OPENING_BALANCE,
  toDecimal,
  type Transfer,
} from '../../mocks/areas/orders/statements/transfer';

export type Content = string | Uint8Array;

export const toBytes = (content: Content) =>
  typeof content === 'string' ? strToU8(content) : content;

export const zipOf = (files: Record<string, Content>) =>
  zipSync(mapValues(files, toBytes), { mtime: '2026-07-20T12:00:00' });

export async function workbookOf(sheets: Record<string, (string | number | Date | null)[][]>) {
  const blob = await writeExcel(
    Object.entries(sheets).map(([sheet, data]) => ({ sheet, data, dateFormat: 'd.m.yyyy' })),
  ).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}

const typeOf = ({ isReversal }: Transfer) => (isReversal ? 'Storno' : 'Převod');

export const writeXlsx = (transfers: Transfer[]) =>
  workbookOf({
    Pohyby: [
      ['ID pohybu', 'Datum', 'Objem', 'VS', 'Název protiúčtu', 'Zpráva', 'Typ'],
      ...transfers.map((one) => [
        one.id ?? null,
        new Date(one.day),
        one.minorAmount / 100,
        one.symbol ? Number(one.symbol) : null,
        one.name,
        one.message,
        typeOf(one),
      ]),
    ],
  });

export function writeFioJson(transfers: Transfer[]) {
  const transaction = transfers.map((one) =>
    mapValues(
      {
        column0: `${one.day}+0200`,
        column1: one.minorAmount / 100,
        column5: one.symbol,
        column8: typeOf(one),
        column10: one.name,
        column16: one.message,
        column22: one.id && Number(one.id),
      },
      (value) => (value === undefined ? null : { value }),
    ),
  );
  const info = {
    currency: 'CZK',
    openingBalance: OPENING_BALANCE / 100,
    closingBalance: closingBalanceOf(transfers) / 100,
  };
  return strToU8(JSON.stringify({ accountStatement: { info, transactionList: { transaction } } }));
}

export function writeMt940(transfers: Transfer[]) {
  const digits = (amount: number) => toDecimal(Math.abs(amount)).replace('.', ',');
  const balance = (amount: number) => `${amount < 0 ? 'D' : 'C'}260720CZK${digits(amount)}`;
  const movements = transfers.flatMap(({ id, day, minorAmount, isReversal, ...texts }) => {
    const [outgoing, incoming] = isReversal ? ['RC', 'RD'] : ['D', 'C'];
    const side = minorAmount < 0 ? outgoing : incoming;
    const details = `:86:020?21VS:${texts.symbol ?? ''}?25${texts.message}?32${texts.name}`;
    return [
      `:61:${day.slice(2).replaceAll('-', '')}${side}${digits(minorAmount)}NMSCNONREF//${id ?? ''}`,
      ...(details.match(/.{1,65}/g) ?? []),
    ];
  });
  const lines = [
    ':20:SAMPLE',
    ':25:0800/2000145399',
    `:60F:${balance(OPENING_BALANCE)}`,
    ...movements,
    `:62F:${balance(closingBalanceOf(transfers))}`,
    '-',
  ];
  return strToU8(lines.join('\r\n'));
}
