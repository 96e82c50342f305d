import type { Day } from '@/lib/dates';

/** One transaction of a sample statement. */
export interface Transfer {
  id?: string;
  day: Day;
  /** In hellers. Outgoing money is negative. */
  minorAmount: number;
  symbol?: string;
  name: string;
  message: string;
  isReversal?: boolean;
}

export const OWN_ACCOUNT = { number: '2000145399', iban: 'CZ6508000000192000145399' };
export const OTHER_ACCOUNT = { number: '123456789', bankCode: '0100' };
export const OPENING_BALANCE = 25_000_000;

export const closingBalanceOf = (transfers: Transfer[]) =>
  transfers.reduce((sum, { minorAmount }) => sum + minorAmount, OPENING_BALANCE);

export const toDecimal = (minorAmount: number) => (minorAmount / 100).toFixed(2);
