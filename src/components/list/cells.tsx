import { formatDate } from '@/lib/format';
import type { Column } from '@/ui/table/column';
import { Faint } from '@/ui/values/text';
import { Clipped, Figure, Time } from '@/ui/values/values';

import type { CellValue } from './export/sheet';
import type { ListColumn } from './list';

function showValue(value: CellValue) {
  if (value instanceof Date) return <Time value={value.toJSON()} dateOnly />;
  return typeof value === 'number' ? <Figure value={value} /> : <Clipped text={value} />;
}

const textOf = (value: CellValue) =>
  value instanceof Date ? formatDate(value.toJSON()) : value?.toString();

/**
 * A column's cell defaults to its value. A column that the user chose shows even when empty.
 * `hidden` are the columns that may give it a second line.
 */
export function withCell<Row, Sort extends string>(
  { below, ...column }: ListColumn<Row, Sort>,
  hidden: ListColumn<Row, string>[] = [],
): Column<Row, Sort> {
  const lower = hidden.find(({ id }) => id === below);
  return {
    cell: (row) => showValue(column.value(row)),
    ...column,
    value: column.isOptional ? undefined : column.value,
    below: typeof below === 'function' ? below : lower && ((row) => textOf(lower.value(row))),
  };
}

/** A preview has room for the whole of a text, and for the words in place of a mark. */
export function previewCell<Row>(column: ListColumn<Row, string>, row: Row) {
  const { cell, below } = withCell(column);
  const value = column.value(row);
  const isPlain = typeof value === 'string' && (!column.cell || column.layout === 'narrow');
  return (
    <>
      {isPlain ? value : cell(row)} <Faint>{column.isPrimary || below?.(row)}</Faint>
    </>
  );
}

/** Some of a list's columns, for a table in a card, which does not sort. */
export const pickColumns = <Row,>(
  columns: ListColumn<Row, string>[],
  ids: string[],
): Column<Row>[] =>
  columns
    .filter(({ id }) => ids.includes(id))
    .map((column) => ({
      ...withCell(
        column,
        columns.filter(({ id }) => !ids.includes(id)),
      ),
      sortKey: undefined,
    }));
