// Search, filters and sorts follow the contract's `x-listing`, and run on the console's own code.

import type { Criterion, Paging } from '@/api/lists/criteria';
import { compareValues, matcherOf, type SortValue, sortValueOf } from '@/api/lists/matching';
import { groupBy } from '@/lib/objects';

import { Refusal } from '../../contract/refusal';
import type { Call } from './call';

/** What a list needs besides `x-listing`, where the stored records differ from the response's rows. */
export interface ListRules<Row> {
  /** Response fields that a record lacks. Each is computed only if the request needs it. */
  fields?: Partial<Record<string, (row: Row) => unknown>>;
  /** Searchable text that is in no field of the response. */
  alsoSearch?: (row: Row) => string | undefined;
  /** Applies the filters whose `x-listing` entry names no field. */
  where?: (row: Row) => boolean;
  /** Yes-or-no filters whose test needs more of a row than the field that `x-listing` names. */
  tests?: Partial<Record<string, (row: Row) => boolean>>;
  /** Sort keys that are not a field's value. */
  sorts?: Partial<Record<string, (row: Row) => SortValue>>;
  /** The creation time, for rows that are not already ordered by it. */
  madeAt?: (row: Row) => number;
}

export function paginate<Row>(rows: readonly Row[], { limit, offset }: Paging) {
  return {
    data: rows.slice(offset, offset + limit),
    pagination: { offset, limit, totalCount: rows.length },
  };
}

/**
 * Turns records into response rows. A state file may hold a record that refers to a missing one.
 * That row is left out, because its 404 would be the answer to the whole list.
 */
export const presentRows = <Row, Shown>(rows: readonly Row[], present: (row: Row) => Shown) =>
  rows.flatMap((row) => {
    try {
      return [present(row)];
    } catch (error) {
      if (error instanceof Refusal && error.problem.status === 404) return [];
      throw error;
    }
  });

/** Turns a page's records into response rows. */
export const mapPage = <Row, Shown>(
  { data, pagination }: ReturnType<typeof paginate<Row>>,
  present: (row: Row) => Shown,
) => ({ data: presentRows(data, present), pagination });

/** Makes a function that gives the part of a response row that holds these field paths. */
function viewOf<Row extends object>(paths: string[], { fields = {} }: ListRules<Row>) {
  const names = [...new Set(paths.map((path) => path.replace(/\..*/, '')))];
  if (!names.some((name) => name in fields)) return (row: Row): object => row;
  return (row: Row) => {
    const view: Record<string, unknown> = {};
    for (const name of names)
      view[name] = fields[name] ? fields[name](row) : Reflect.get(row, name);
    return view;
  };
}

/** The rows that pass the request's search and filters. */
export function findRows<Row extends object>(
  { criteria, now }: Call,
  rows: readonly Row[],
  rules: ListRules<Row> = {},
) {
  const { where, alsoSearch } = rules;
  const withExtraText = { fields: { ...rules.fields, alsoSearch } };
  let found = where ? rows.filter(where) : rows;
  for (const { kind, fields, ...rest } of criteria) {
    const paths = kind === 'search' && alsoSearch ? [...fields, 'alsoSearch'] : fields;
    if (kind === 'sort' || (kind === 'filter' && paths.length === 0)) continue;
    const view = viewOf(paths, withExtraText);
    const matches = matcherOf({ ...rest, kind, fields: paths }, now);
    const own = rules.tests?.[rest.key];
    found = found.filter((row) => (own ? own(row) === rest.value : matches(view(row))));
  }
  return found;
}

function sortKeysOf<Row extends object>({ key, fields }: Criterion, rules: ListRules<Row>) {
  const own = rules.sorts?.[key];
  if (own) return [own];
  const view = viewOf(fields, rules);
  return fields.map((path) => (row: Row) => sortValueOf(view(row), path));
}

/** Comparing texts is slow, so rows with the same key are sorted as one group. */
function sortBy<Row>(rows: Row[], keyOf: (row: Row) => SortValue, sign: number) {
  const groups = [...groupBy(rows, (row) => keyOf(row) ?? null)];
  const sorted: Row[] = [];
  for (const [, group] of groups.sort((a, b) => compareValues(a[0], b[0], sign)))
    for (const row of group) sorted.push(row);
  return sorted;
}

/** Without a sort, and among ties, the newest rows come first. */
export function sortedPage<Row extends object>(
  { criteria, paging }: Call,
  rows: readonly Row[],
  rules: ListRules<Row> = {},
) {
  let sorted = rows.toReversed();
  const { madeAt } = rules;
  if (madeAt) sorted.sort((a, b) => madeAt(b) - madeAt(a));
  const sort = criteria.find(({ kind }) => kind === 'sort');
  // Sorting is stable, so the least significant key goes first.
  for (const keyOf of sort ? sortKeysOf(sort, rules).reverse() : [])
    sorted = sortBy(sorted, keyOf, sort?.value === 'desc' ? -1 : 1);
  return paginate(sorted, paging);
}

/** Searches, filters, sorts and pages `rows`, which are given oldest first. */
export const listRows = <Row extends object>(
  call: Call,
  rows: readonly Row[],
  rules?: ListRules<Row>,
) => sortedPage(call, findRows(call, rows, rules), rules);
