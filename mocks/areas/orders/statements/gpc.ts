import iconv from '@vscode/iconv-lite-umd';

import type { Day } from '@/lib/dates';

import {
  closingBalanceOf,
  OPENING_BALANCE,
  OTHER_ACCOUNT,
  OWN_ACCOUNT,
  type Transfer,
} from './transfer';

const digits = (value: string | number, width: number) => String(value).padStart(width, '0');
const words = (text: string, width: number) => text.slice(0, width).padEnd(width);
const balance = (amount: number) => digits(Math.abs(amount), 14) + (amount < 0 ? '-' : '+');
const shortDate = (day: Day) => day.slice(2).split('-').reverse().join('');

function codeOf({ minorAmount, isReversal }: Transfer) {
  if (isReversal) return minorAmount < 0 ? '5' : '4';
  return minorAmount < 0 ? '1' : '2';
}

function header(transfers: Transfer[], day: Day) {
  const turnover = (sign: number) =>
    transfers.reduce((sum, { minorAmount }) => sum + Math.max(0, sign * minorAmount), 0);
  return [
    '074',
    digits(OWN_ACCOUNT.number, 16),
    words('Validesk s.r.o.', 20),
    shortDate(day),
    balance(OPENING_BALANCE),
    balance(closingBalanceOf(transfers)),
    `${digits(turnover(-1), 14)}0`,
    `${digits(turnover(1), 14)}0`,
    '001',
    words(shortDate(day), 20),
  ].join('');
}

const movement = (transfer: Transfer) =>
  [
    '075',
    digits(OWN_ACCOUNT.number, 16),
    digits(OTHER_ACCOUNT.number, 16),
    digits(transfer.id ?? 0, 13),
    digits(Math.abs(transfer.minorAmount), 12),
    codeOf(transfer),
    digits(transfer.symbol ?? 0, 10),
    `00${OTHER_ACCOUNT.bankCode}0000`,
    digits(0, 10),
    shortDate(transfer.day),
    words(transfer.message || transfer.name, 20),
    '00203',
    shortDate(transfer.day),
  ].join('');

export const writeGpc = (transfers: Transfer[], day: Day) =>
  Uint8Array.from(
    iconv.encode(
      [header(transfers, day), ...transfers.map(movement), ''].join('\r\n'),
      'windows-1250',
    ),
  );
