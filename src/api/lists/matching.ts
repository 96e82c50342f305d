// What a search, a filter and a sort mean. The console, the sandbox and the checker share this.

import { compareCzech, fold } from '@/lib/text';

import type { Criterion } from './criteria';
import { valuesAt } from './fields';
import { TESTS } from './filter-tests';

export type SortValue = string | number | boolean | null | undefined;

const TIMESTAMP = /^\d{4}-\d\d-\d\dT/;

/** Makes a test for whether a field's value holds a folded word, ignoring case and accents. */
function finderOf(word: string) {
  // Folding is slow, so a regular expression rules out most texts first. It looks for the word's
  // first letters, and accepts any non-ASCII character in place of each.
  const letters = Array.from(
    /[a-z\d]{1,4}/.exec(word)?.[0] ?? '',
    (one) => `[${one}\\x80-\\uffff]`,
  );
  const candidate = new RegExp(letters.join('[\\u0300-\\u036f]*'), 'i');
  return (value: unknown, field: string) => {
    // An amount matches only whole, or 990 would find 19 900.
    if (typeof value === 'number' && field !== 'id') return String(value) === word;
    const text = searchTextOf(value, field);
    return candidate.test(text) && fold(text).includes(word);
  };
}

/** An id is searched as it is displayed, such as `#42`. */
function searchTextOf(value: unknown, field: string) {
  if (typeof value === 'string' || value === null) return value ?? '';
  return (field === 'id' ? '#' : '') + JSON.stringify(value);
}

/** Makes the test that a row must pass. For a search, each word must be in one of the fields. */
export function matcherOf({ kind, fields, test = '', value }: Criterion, now: Date) {
  const finders =
    kind === 'search' ? fold(String(value)).split(/\s+/).filter(Boolean).map(finderOf) : [];
  return (row: object) => {
    if (kind === 'filter') {
      const values = fields[0] ? valuesAt(row, fields[0]) : [];
      return TESTS[test]?.({ row, values, wanted: value, now }) ?? false;
    }
    return finders.every((finds) =>
      fields.some((field) => valuesAt(row, field).some((one) => finds(one, field))),
    );
  };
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

/** A field with several values, such as a project's tariff end dates, sorts by the highest. */
export function sortValueOf(row: object, field: string) {
  let highest: SortValue;
  for (const value of valuesAt(row, field)) {
    const next = toSortValue(value);
    if (highest === undefined || compareValues(next, highest, 1) >= 0) highest = next;
  }
  return highest;
}

/** Later fields break the ties of earlier ones. Rows that still tie keep their order. */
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
  const matchers = criteria.map((criterion) => matcherOf(criterion, now));
  const found = rows.filter((row) => matchers.every((matches) => matches(row)));
  const sort = criteria.find(({ kind }) => kind === 'sort');
  return sort ? sortRows(found, sort) : found;
}
