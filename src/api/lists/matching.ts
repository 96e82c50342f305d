// What a search, a filter and a sort mean. The console, the sandbox and the checker share this.

import { compareCzech, fold } from '@/lib/text';

import type { Criterion } from './criteria';
import { valuesAt } from './fields';
import { TESTS } from './filter-tests';

export type SortValue = string | number | boolean | null | undefined;

const TIMESTAMP = /^\d{4}-\d\d-\d\dT/;

/** An id is searched as it shows, such as `#42`. */
function searchTextOf(row: object, fields: string[]) {
  const texts: (string | null)[] = [];
  for (const field of fields) {
    for (const value of valuesAt(row, field)) {
      const isText = typeof value === 'string' || value === null;
      texts.push(isText ? value : (field === 'id' ? '#' : '') + JSON.stringify(value));
    }
  }
  return texts.join('\n');
}

/** A row needs every word of a search, in any case and with or without accents. */
export function passes(row: object, { kind, fields, test = '', value }: Criterion, now: Date) {
  if (kind === 'sort') return true;
  if (kind === 'filter') {
    const values = fields[0] ? valuesAt(row, fields[0]) : [];
    return TESTS[test]?.({ row, values, wanted: value, now }) ?? false;
  }
  const text = fold(searchTextOf(row, fields));
  return fold(String(value))
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/** Rows without a value come last in either direction. */
export function compareValues(a: SortValue, b: SortValue, sign: number) {
  const isLeftMissing = a === null || a === undefined;
  const isRightMissing = b === null || b === undefined;
  if (isLeftMissing || isRightMissing) return Number(isLeftMissing) - Number(isRightMissing);
  const isText = typeof a === 'string' || typeof b === 'string';
  return sign * (isText ? compareCzech(String(a), String(b)) : Number(a) - Number(b));
}

function toSortValue(value: unknown): SortValue {
  if (typeof value === 'string') return TIMESTAMP.test(value) ? Date.parse(value) : value || null;
  if (typeof value === 'number' || typeof value === 'boolean' || value === null) return value;
  return JSON.stringify(value);
}

/** Of several values, such as the ends of a project's tariffs, the highest counts. */
export function sortValueOf(row: object, field: string) {
  let highest: SortValue;
  for (const value of valuesAt(row, field)) {
    const next = toSortValue(value);
    if (highest === undefined || compareValues(next, highest, 1) >= 0) highest = next;
  }
  return highest;
}

/** A later field decides between rows that the earlier ones do not. Ties keep their order. */
function sortRows<Row extends object>(rows: Row[], { fields, value }: Criterion) {
  const sign = value === 'desc' ? -1 : 1;
  return rows
    .map((row) => ({ row, values: fields.map((field) => sortValueOf(row, field)) }))
    .sort((a, b) =>
      a.values.reduce<number>(
        (order, own, index) => order || compareValues(own, b.values[index], sign),
        0,
      ),
    )
    .map(({ row }) => row);
}

export function selectRows<Row extends object>(rows: Row[], criteria: Criterion[], now: Date) {
  const found = rows.filter((row) => criteria.every((criterion) => passes(row, criterion, now)));
  const sort = criteria.find(({ kind }) => kind === 'sort');
  return sort ? sortRows(found, sort) : found;
}
