import type { SortDirection } from '@/api/generated/model';
import { isKeyOf } from '@/lib/objects';
import { compareCzech, fold } from '@/lib/text';

import type { CollectionName } from './records';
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

export function isWithin(instant: string | null | undefined, from?: string, to?: string) {
  if (from === undefined && to === undefined) return true;
  if (!instant) return false;
  const time = Date.parse(instant);
  return (!from || time >= Date.parse(from)) && (!to || time <= Date.parse(to));
}

function sortRows<Row>(
  rows: readonly Row[],
  valueOf: (row: Row) => SortValue,
  order?: SortDirection,
) {
  const sign = order === 'desc' ? -1 : 1;
  const values = rows.map(valueOf);
  // Collating is slow, so each distinct text is ranked once and the rows sort by number.
  const texts = [...new Set(values.filter((value) => typeof value === 'string'))].sort(
    compareCzech,
  );
  const ranks = new Map(texts.map((text, rank) => [text, rank]));
  const rankOf = (value: SortValue) => {
    if (value === null || value === undefined) return Number.MAX_VALUE;
    return sign * Number(typeof value === 'string' ? ranks.get(value) : value);
  };
  return rows
    .map((row, index) => ({ row, rank: rankOf(values[index]) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ row }) => row);
}

export const timeOf = (instant: string | null | undefined) =>
  instant ? Date.parse(instant) : null;

/** Makes the search, sort and paging of one collection. Unsorted, the newest come first. */
export function createListing<Row extends object, Sort extends string>(rules: {
  searchIn: (row: Row) => (string | null | undefined)[];
  sortBy: Record<Sort, (row: Row) => SortValue>;
}) {
  const searchTexts = new WeakMap<Row, string>();
  const orderings = new WeakMap<readonly Row[], Map<string, Row[]>>();

  function searchTextOf(row: Row) {
    const text = searchTexts.get(row) ?? fold(rules.searchIn(row).join('\n'));
    searchTexts.set(row, text);
    return text;
  }

  function inOrder(rows: readonly Row[], { sort, order }: ListQuery<Sort>) {
    const known = orderings.get(rows) ?? new Map<string, Row[]>();
    const key = [sort, order].join();
    // Where the contract leaves `sort` open, one that is not known has no effect.
    const valueOf = isKeyOf(rules.sortBy, sort) ? rules.sortBy[sort] : undefined;
    const sorted =
      known.get(key) ?? (valueOf ? sortRows(rows.toReversed(), valueOf, order) : rows.toReversed());
    orderings.set(rows, known.set(key, sorted));
    return sorted;
  }

  return (
    rows: readonly Row[],
    query: ListQuery<Sort>,
    passes: (row: Row) => boolean = () => true,
  ) => {
    const words = fold(query.search ?? '').match(/\S+/g) ?? [];
    const matches = inOrder(rows, query).filter(
      (row) => passes(row) && words.every((word) => searchTextOf(row).includes(word)),
    );
    return paginate(matches, query);
  };
}

/** For a listing, or its rows, made from several collections: it is made anew when one changes. */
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
  Date.parse(a.createdAt) - Date.parse(b.createdAt);
