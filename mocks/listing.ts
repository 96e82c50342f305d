import type { SortDirection } from '@/api/generated/model';
import { isKeyOf } from '@/lib/objects';
import { compareCzech } from '@/lib/text';

import { parseInstant } from './instants';
import type { CollectionName } from './records';
import { createSearch, type SearchIn } from './search';
import { sortedSlice } from './sorted-slice';
import type { Store } from './store';

type SortValue = string | number | boolean | null | undefined;

interface Paging {
  limit: number;
  offset?: number;
}

interface ListQuery<Sort> extends Paging {
  sort?: Sort;
  order?: SortDirection;
  search?: string;
}

export function paginate<Row>(rows: readonly Row[], { limit, offset = 0 }: Paging) {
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

/** A filter that was not sent lets everything through. */
export const equals = <Value>(wanted: Value | undefined, value: Value) =>
  wanted === undefined || wanted === value;

/** Every row is held against the same few bounds, which are parsed once. */
const bounds = new Map<string, number>();

function timeOfBound(bound: string) {
  if (bounds.size > 100) bounds.clear();
  if (!bounds.has(bound)) bounds.set(bound, Date.parse(bound));
  return bounds.get(bound) ?? NaN;
}

export function isWithin(instant: string | null | undefined, from?: string, to?: string) {
  if (from === undefined && to === undefined) return true;
  if (!instant) return false;
  const time = parseInstant(instant);
  return (!from || time >= timeOfBound(from)) && (!to || time <= timeOfBound(to));
}

export const timeOf = (instant: string | null | undefined) =>
  instant ? parseInstant(instant) : null;

/** Rows without a value come last in either direction. */
function compareValues(a: SortValue, b: SortValue, sign: number) {
  if (a === b) return 0;
  if (a === null || b === null) return a === null ? 1 : -1;
  const isText = typeof a === 'string' && typeof b === 'string';
  return sign * (isText ? compareCzech(a, b) : Number(a) - Number(b));
}

interface Sorting<Row, Sort extends string> {
  sortBy: Record<Sort, (row: Row) => SortValue>;
  /** Where the rows are not in the order in which they were made, this says when that was. */
  madeAt?: (row: Row) => number;
}

/** Sorts only as far as the page needs. Unsorted or tied, the newest come first. */
export function sortedPage<Row, Sort extends string>(
  rows: readonly Row[],
  { sort, order, limit, offset = 0 }: ListQuery<Sort>,
  { sortBy, madeAt }: Sorting<Row, Sort>,
) {
  // Where the contract leaves `sort` open, one that is not known has no effect.
  const valueOf = isKeyOf(sortBy, sort) ? sortBy[sort] : undefined;
  if (!valueOf && !madeAt) return paginate(rows.toReversed(), { limit, offset });

  const sign = order === 'desc' ? -1 : 1;
  const values = valueOf ? rows.map((row) => valueOf(row) ?? null) : [];
  const times = madeAt ? rows.map(madeAt) : [];
  const compare = (a: number, b: number) =>
    compareValues(values[a], values[b], sign) || (times[b] ?? 0) - (times[a] ?? 0) || b - a;
  const places = rows.map((_, place) => place);
  return {
    data: sortedSlice(places, compare, offset, offset + limit).flatMap(
      (place) => rows[place] ?? [],
    ),
    pagination: { offset, limit, totalCount: rows.length },
  };
}

/** Makes the search, sort and paging of one collection. */
export function createListing<Row extends { id: number }, Sort extends string>(
  rules: Sorting<Row, Sort> & { searchIn: SearchIn<Row> },
) {
  const find = createSearch(rules.searchIn);
  return (rows: readonly Row[], query: ListQuery<Sort>, passes?: (row: Row) => boolean) =>
    sortedPage(find(rows, query.search, passes), query, rules);
}

/** For a listing whose rows or search texts draw on these collections: it is made anew when one changes. */
export function listingOver<Listing>(names: CollectionName[], make: (store: Store) => Listing) {
  const known = new WeakMap<Store, { sources: object[]; listing: Listing }>();
  return (store: Store) => {
    const sources = names.map((name) => store.all(name));
    const last = known.get(store);
    if (last?.sources.every((source, index) => source === sources[index])) return last.listing;
    const listing = make(store);
    known.set(store, { sources, listing });
    return listing;
  };
}

export const byCreation = (a: { createdAt: string }, b: { createdAt: string }) =>
  parseInstant(a.createdAt) - parseInstant(b.createdAt);
