// Search, filters and sorts are those of the contract's `x-listing`, run by the console's own code.

import type { Criterion, Paging } from '@/api/lists/criteria';
import {
  compareValues,
  passes,
  searchTextOf,
  type SortValue,
  sortValueOf,
} from '@/api/lists/matching';

import type { Call } from './call';
import { derivedFrom } from './derived';
import type { CollectionName } from './records';
import { createSearch } from './search';
import { sortedSlice } from './sorted-slice';

/** What a list needs besides the contract, where its rows are not those of the wire. */
export interface ListRules<Row> {
  /** The wire's fields that a row lacks. Each is computed only for a request that looks at it. */
  fields?: Partial<Record<string, (row: Row) => unknown>>;
  /** A change to one of these outdates the rows' search texts. */
  searchDrawsOn?: CollectionName[];
  /** Text that is searched, though no field shows it. */
  alsoSearch?: (row: Row) => string | undefined;
  /** Does the filters whose `x-listing` entry names no field. */
  where?: (row: Row) => boolean;
  /** The sorts that go by something other than a field's value. */
  sorts?: Partial<Record<string, (row: Row) => SortValue>>;
  /** Where the rows are not in the order in which they were made, this says when that was. */
  madeAt?: (row: Row) => number;
}

export function paginate<Row>(rows: readonly Row[], { limit, offset }: Paging) {
  return {
    data: rows.slice(offset, offset + limit),
    pagination: { offset, limit, totalCount: rows.length },
  };
}

/** Turns a page's records into what the wire carries, which may be costly for all of them. */
export const mapPage = <Row, Shown>(
  { data, pagination }: ReturnType<typeof paginate<Row>>,
  present: (row: Row) => Shown,
) => ({ data: data.map(present), pagination });

/** Gives as much of a wire row as it takes to read one path. */
function viewFor<Row extends object>(path: string, { fields }: ListRules<Row>) {
  const [name = ''] = path.split('.');
  const compute = fields?.[name];
  if (!compute) return (row: Row): object => row;
  // One object serves every row, since no reader keeps it.
  const view: Record<string, unknown> = {};
  return (row: Row) => {
    view[name] = compute(row);
    return view;
  };
}

function textReader<Row extends object>(paths: string[], rules: ListRules<Row>) {
  const stored = paths.filter((path) => !rules.fields?.[path.split('.')[0] ?? '']);
  const views = paths
    .filter((path) => !stored.includes(path))
    .map((path) => ({ path, view: viewFor(path, rules) }));
  return (row: Row) =>
    [
      searchTextOf(row, stored),
      ...views.map(({ path, view }) => searchTextOf(view(row), [path])),
      rules.alsoSearch?.(row),
    ].join('\n');
}

/** Each list keeps its search texts from one request to the next. */
const searches = new Map<string, (store: Call['store']) => ReturnType<typeof createSearch>>();

function searchOf({ operationId, store }: Call, drawsOn: CollectionName[] = []) {
  const searchIn = searches.get(operationId) ?? derivedFrom(drawsOn, createSearch);
  searches.set(operationId, searchIn);
  return searchIn(store);
}

/** The rows that pass the request's search and filters. */
export function findRows<Row extends { id: number }>(
  call: Call,
  rows: readonly Row[],
  rules: ListRules<Row> = {},
) {
  let found = rows;
  const search = call.criteria.find(({ kind }) => kind === 'search');
  if (search) {
    const find = searchOf(call, rules.searchDrawsOn);
    found = find(rows, textReader(search.fields, rules), String(search.value));
  }
  if (rules.where) found = found.filter(rules.where);
  for (const criterion of call.criteria) {
    const [path] = criterion.fields;
    if (criterion.kind !== 'filter' || !path) continue;
    const view = viewFor(path, rules);
    found = found.filter((row) => passes(view(row), criterion, call.now));
  }
  return found;
}

function sortKeysOf<Row extends object>({ key, fields }: Criterion, rules: ListRules<Row>) {
  const own = rules.sorts?.[key];
  if (own) return [own];
  return fields.map((path) => {
    const view = viewFor(path, rules);
    return (row: Row) => sortValueOf(view(row), path);
  });
}

/** Sorts only as far as the page needs. Unsorted or tied, the newest come first. */
export function sortedPage<Row extends object>(
  { criteria, paging }: Call,
  rows: readonly Row[],
  rules: ListRules<Row> = {},
) {
  const sort = criteria.find(({ kind }) => kind === 'sort');
  if (!sort && !rules.madeAt) return paginate(rows.toReversed(), paging);

  const sign = sort?.value === 'desc' ? -1 : 1;
  const columns = sort ? sortKeysOf(sort, rules).map((keyOf) => rows.map(keyOf)) : [];
  const times = rules.madeAt ? rows.map(rules.madeAt) : [];
  function compare(a: number, b: number) {
    for (const values of columns) {
      const order = values[a] === values[b] ? 0 : compareValues(values[a], values[b], sign);
      if (order) return order;
    }
    return (times[b] ?? 0) - (times[a] ?? 0) || b - a;
  }
  const { offset, limit } = paging;
  const places = rows.map((_, place) => place);
  return {
    data: sortedSlice(places, compare, offset, offset + limit).flatMap(
      (place) => rows[place] ?? [],
    ),
    pagination: { offset, limit, totalCount: rows.length },
  };
}

/** The page that a request asks for, out of all the rows, the oldest first. */
export const listRows = <Row extends { id: number }>(
  call: Call,
  rows: readonly Row[],
  rules?: ListRules<Row>,
) => sortedPage(call, findRows(call, rows, rules), rules);
