import type { Day } from '@/lib/dates';

export const MOST_MEGABYTES = 10;
export const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;
export const MOST_MOVEMENTS = 20_000;
export const MOST_FILES = 1000;

/** `file` is given only if the import has several. */
export interface Place {
  file?: string;
  line: number;
}

/** One movement, as read from the file. */
export interface Entry extends Place {
  bankId?: string;
  /** The id comes from a field that not every bank keeps unique. */
  isIdWeak?: boolean;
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
  mayBeReversed?: boolean;
}

export type Reversal = Pick<Entry, 'minorAmount' | 'symbol'>;

export type FaultCode =
  | 'amount'
  | 'amount_ambiguous'
  | 'batch'
  | 'both_sides'
  | 'broken_json'
  | 'broken_xml'
  | 'broken_zip'
  | 'currency'
  | 'date'
  | 'direction'
  | 'doctype'
  | 'empty'
  | 'extra_cells'
  | 'far_cell'
  | 'no_amount'
  | 'no_closing'
  | 'no_date'
  | 'no_header'
  | 'not_camt'
  | 'not_text'
  | 'pdf'
  | 'quotes'
  | 'record'
  | 'short_line'
  | 'spreadsheet'
  | 'status'
  | 'symbol'
  | 'too_large'
  | 'too_long'
  | 'too_many_files'
  | 'unknown_columns'
  | 'unknown_format';

export interface Fault extends Partial<Place> {
  code: FaultCode;
  value?: string;
}

/** In minor units. */
export interface Balances extends Place {
  currency?: string;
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
  reversals: Reversal[];
  /** The first line whose bank id a spreadsheet has rounded. */
  roundedId?: Place;
}

export type Format =
  'GPC' | 'CSV' | 'XLSX' | 'JSON' | 'MT940' | 'MT942' | 'CAMT.052' | 'CAMT.053' | 'CAMT.054';

/** What a file was recognised as. */
export interface Source {
  format: Format;
  bank?: string;
}

/** All the files of one import. */
export interface Statement extends Omit<Contents, 'entries' | 'reversals'> {
  sources: Source[];
  movements: Movement[];
  /** The files and sheets that gave no statement. */
  unread: Fault[];
}
