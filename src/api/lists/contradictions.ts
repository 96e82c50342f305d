import { compareCzech, fold } from '@/lib/text';

import type { Criterion } from './criteria';
import { holds, valuesAt } from './fields';
import { PLAIN_TESTS } from './filter-tests';
import { matcherOf, type SortValue, sortValueOf } from './matching';

/** Fewer texts than this may be enum values, which a server may sort in their logical order. */
const LEAST_TEXTS = 6;

type Collation = (a: string, b: string) => number;

const byCode: Collation = (a, b) => Number(a > b) - Number(a < b);

/** Databases differ on case, accents and punctuation, so any of these orders is accepted. */
const collations = (): Collation[] => [
  compareCzech,
  byCode,
  (a, b) => byCode(fold(a), fold(b)),
  ...['cs', 'en'].flatMap((locale) =>
    [false, true].map(
      (ignorePunctuation) => new Intl.Collator(locale, { ignorePunctuation }).compare,
    ),
  ),
];

/** Whether the rows hold the filter's field, and so can reveal that it was ignored. */
export const showsInRows = (rows: object[], { test = '', fields }: Criterion) =>
  test in PLAIN_TESTS && rows.some((row) => fields.some((field) => holds(row, field)));

function isOutOfOrder(values: SortValue[], sign: number) {
  const steps = values.slice(1).map((next, index) => [values[index], next] as const);
  if (values.every((value) => typeof value !== 'string'))
    return steps.some(([a, b]) => sign * (Number(a) - Number(b)) > 0);

  const runs = 1 + steps.filter(([a, b]) => a !== b).length;
  const isGrouped = runs < values.length && runs === new Set(values).size;
  if (isGrouped || values.length < LEAST_TEXTS) return false;
  const all = collations();
  return steps.some(([a, b]) => all.every((compare) => sign * compare(String(a), String(b)) > 0));
}

/** Only clear cases count: servers differ on multi-field sorts, nested values and blanks. */
function breaksSort(rows: object[], { fields, value }: Criterion) {
  const isComparable = (row: object, field: string) =>
    valuesAt(row, field).every((one, index) => index === 0 && (!one || typeof one !== 'object'));
  const held = fields.filter((field) => rows.some((row) => holds(row, field)));
  return (
    held.length > 0 &&
    held.every(
      (field) =>
        rows.every((row) => isComparable(row, field)) &&
        isOutOfOrder(
          rows.flatMap((row) => sortValueOf(row, field) ?? []),
          value === 'desc' ? -1 : 1,
        ),
    )
  );
}

/** Whether the rows prove that a filter or sort was ignored. They cannot prove it of a search. */
export function contradicts(rows: object[], criterion: Criterion) {
  if (criterion.kind === 'sort') return breaksSort(rows, criterion);
  const now = new Date();
  return rows.some((row) => showsInRows([row], criterion) && !matcherOf(criterion, now)(row));
}
