import type { Day } from '@/lib/dates';

export const MOST_MEGABYTES = 10;
export const MOST_MOVEMENTS = 20_000;

/** One movement, as read from the file. */
export interface Entry {
  line: number;
  bankId?: string;
  day: Day;
  /** In hellers or cents. Outgoing money is negative. */
  minorAmount: number;
  currency?: string;
  /** The variable symbol, without leading zeros. */
  symbol?: string;
  /** The counterparty's account and name. */
  account: string;
  name: string;
  message: string;
  mark?: 'reversal' | 'fee' | 'pending';
}

export interface Movement extends Entry {
  /** Identifies the movement across files, and is sent as the payment's reference. */
  key: string;
  /** The key that the movement would have in a file without the bank's ids. */
  contentKey: string;
}

export type FaultCode =
  | 'amount'
  | 'amount_ambiguous'
  | 'batch'
  | 'both_sides'
  | 'broken_xml'
  | 'currency'
  | 'date'
  | 'date_ambiguous'
  | 'direction'
  | 'doctype'
  | 'empty'
  | 'extra_cells'
  | 'no_amount'
  | 'no_date'
  | 'no_header'
  | 'not_camt'
  | 'not_text'
  | 'pdf'
  | 'quotes'
  | 'record'
  | 'short_line'
  | 'spreadsheet'
  | 'symbol'
  | 'too_large'
  | 'too_long'
  | 'unknown_format';

export interface Fault {
  code: FaultCode;
  line?: number;
  value?: string;
}

/** In minor units. */
export interface Balances {
  line: number;
  opening: number;
  closing: number;
}

export interface Imbalance extends Balances {
  /** The opening balance plus the movements. */
  expected: number;
}

/** The result of reading a file in any format. */
export interface Contents {
  entries: Entry[];
  /** The lines that could not be read. */
  faults: Fault[];
  imbalances: Imbalance[];
  /** The first line whose bank id a spreadsheet has rounded. */
  roundedIdLine?: number;
}

export interface Statement extends Omit<Contents, 'entries'> {
  format: 'GPC' | 'CSV' | 'CAMT.053';
  movements: Movement[];
}
