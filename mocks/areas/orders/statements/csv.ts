import Papa from 'papaparse';

import type { Day } from '@/lib/dates';

import {
  closingBalanceOf,
  OPENING_BALANCE,
  OTHER_ACCOUNT,
  toDecimal,
  type Transfer,
} from './transfer';

const HEADER = [
  'ID pohybu',
  'Datum',
  'Objem',
  'Měna',
  'Protiúčet',
  'Název protiúčtu',
  'Kód banky',
  'VS',
  'Zpráva pro příjemce',
  'Typ',
];

const czechAmount = (minorAmount: number) => toDecimal(minorAmount).replace('.', ',');
const czechDate = (day: Day) => day.split('-').reverse().join('.');

function typeOf({ minorAmount, isReversal }: Transfer) {
  if (isReversal) return 'Storno';
  return minorAmount < 0 ? 'Bezhotovostní platba' : 'Bezhotovostní příjem';
}

const cellsOf = (transfer: Transfer) => [
  transfer.id ?? '',
  czechDate(transfer.day),
  czechAmount(transfer.minorAmount),
  'CZK',
  OTHER_ACCOUNT.number,
  transfer.name,
  OTHER_ACCOUNT.bankCode,
  transfer.symbol ?? '',
  transfer.message,
  typeOf(transfer),
];

/** In the layout of Fio banka. */
export function writeCsv(transfers: Transfer[], day: Day) {
  const rows = [
    [`Počáteční stav účtu k ${czechDate(day)}: ${czechAmount(OPENING_BALANCE)} CZK`],
    [`Koncový stav účtu k ${czechDate(day)}: ${czechAmount(closingBalanceOf(transfers))} CZK`],
    [],
    HEADER,
    ...transfers.map(cellsOf),
  ];
  const text = Papa.unparse(rows, { delimiter: ';', quotes: true });
  return new TextEncoder().encode(`\ufeff${text}\r\n`);
}
