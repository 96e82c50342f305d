import type { Column } from '@/ui/table/column';
import { Clipped, Figure, Time } from '@/ui/values/values';

import type { CellValue } from './export/sheet';
import type { ListColumn } from './list';

function showValue(value: CellValue) {
  if (value instanceof Date) return <Time value={value.toJSON()} dateOnly />;
  return typeof value === 'number' ? <Figure value={value} /> : <Clipped text={value} />;
}

/** A column's cell defaults to its value. A column that the user chose shows even when empty. */
export const withCell = <Row, Sort extends string>(column: ListColumn<Row, Sort>) => ({
  cell: (row: Row) => showValue(column.value(row)),
  ...column,
  value: column.isOptional ? undefined : column.value,
});

/** Some of a list's columns, for a table in a card, which does not sort. */
export const pickColumns = <Row,>(
  columns: ListColumn<Row, string>[],
  ids: string[],
): Column<Row>[] =>
  columns
    .filter(({ id }) => ids.includes(id))
    .map((column) => ({ ...withCell(column), sortKey: undefined }));
