import { ClippedLink, type RecordKind } from '@/components/record-link';
import { labelOf } from '@/i18n/labels';
import type { Currency } from '@/lib/money';
import { CopyText } from '@/ui/values/copy-text';
import { labelsOf, type Status, StatusBadge } from '@/ui/values/status-badge';
import { Money, Time } from '@/ui/values/values';

import { sumAll } from './bulk/total';
import { dateValue } from './export/sheet';
import type { ListColumn } from './list';

/** A state that shows as a badge, and is exported by its name. */
export const stateColumn = <Row extends { state: string }>(
  statuses: Record<string, Status>,
): ListColumn<Row, never> => ({
  id: 'state',
  header: 'app.global.state',
  value: ({ state }) => labelOf(labelsOf(statuses), state),
  cell: ({ state }) => <StatusBadge value={state} statuses={statuses} />,
});

/** Column options for a link to a related record. */
export const linked = <Row,>(
  kind: RecordKind,
  recordOf: (row: Row) => { id: number; name?: string; number?: string } | undefined,
) => {
  const nameOf = (row: Row) => recordOf(row)?.name ?? recordOf(row)?.number;
  return {
    value: nameOf,
    cell: (row: Row) => <ClippedLink kind={kind} id={recordOf(row)?.id} text={nameOf(row)} />,
  };
};

/** Column options for an amount. Exporting it also exports the `currency` column. */
export const amount = <Row extends Currency>(value: (row: Row) => number | undefined) => ({
  value,
  cell: (row: Row) => <Money amount={value(row)} currency={row} />,
  sum: (rows: Row[]) => sumAll(rows, value),
  layout: 'end' as const,
  exportsWith: 'currency',
});

export const currencyColumn: ListColumn<{ currencyCode?: string }, never> = {
  id: 'currency',
  header: 'admin.orders.currency',
  isOptional: true,
  value: ({ currencyCode }) => currencyCode,
};

/** Column options for an id or a number that staff copy. */
export const copyable = <Row,>(value: (row: Row) => string | null | undefined) => ({
  value,
  cell: (row: Row) => <CopyText text={value(row)} />,
});

/** Column options for a date with its time. */
export const timed = <Row,>(instantOf: (row: Row) => string | null | undefined) => ({
  value: (row: Row) => dateValue(instantOf(row)),
  cell: (row: Row) => <Time value={instantOf(row)} />,
});
