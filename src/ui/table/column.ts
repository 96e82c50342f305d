import type { ReactNode } from 'react';

import type { TextKey } from '@/i18n/texts';

/** Where a cell goes when its row is a card: two lines of two, and a line for what can be pressed. */
export type Slot = 'name' | 'amount' | 'detail' | 'status' | 'tools' | 'preview';

export interface Column<Row, SortKey extends string = never> {
  id: string;
  header: TextKey;
  /** Shows in place of the header's text. */
  heading?: ReactNode;
  /** Called for each row, so it cannot use hooks. It may return a component that does. */
  cell: (row: Row) => ReactNode;
  /** A second, muted line below the cell. */
  below?: (row: Row) => ReactNode;
  /** If given, the column is not rendered until some row has a value: a server may lack the field. */
  value?: (row: Row) => unknown;
  /** The value of `sort` that orders by this column. */
  sortKey?: SortKey;
  /** `end` is for amounts, `stretch` for names that may be clipped, `narrow` for a mark,
   * `wrap` for a text that takes the rest of the row. */
  layout?: 'end' | 'stretch' | 'narrow' | 'wrap' | 'actions';
  /** What opens below the row when the cell is pressed. A row that has nothing shows a dash. */
  expansion?: (row: Row) => ReactNode;
  /** The cell that holds the row's link. */
  isPrimary?: boolean;
  /** Its place on a phone, where `phoneSlotsOf` would choose another column. */
  slot?: Slot;
}

export interface Sorting<SortKey extends string = string> {
  sort: SortKey;
  order: 'asc' | 'desc';
}

const everFilled = new WeakSet<object>();

/** Remembers a column that has had a value, so that it does not come and go between pages. */
export function isFilled<Row>({ value, below, isPrimary }: Column<Row, string>, rows: Row[]) {
  if (!value || isPrimary) return true;
  const hasContent = (row: Row) => value(row) !== undefined || Boolean(below?.(row));
  if (!everFilled.has(value) && rows.some(hasContent)) everFilled.add(value);
  return everFilled.has(value);
}
