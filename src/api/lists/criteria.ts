import { isRecord } from '@/lib/objects';

/** One filter of a list, from the contract's `x-listing` and the filter's schema. */
interface FilterRule {
  /** A key of `TESTS`. Undefined if the rows do not include the filtered field. */
  test?: string;
  field?: string;
  /** Sent as a top-level query parameter, not under `filter`. */
  isParameter?: true;
  choices?: (string | boolean)[];
  /** A value that no row has. */
  absentValue?: string | number;
}

/** The row fields that a list's search, sorts and filters use, as paths such as `customer.id`. */
export interface Listing {
  search: string[];
  sort: Partial<Record<string, string[]>>;
  filter: Record<string, FilterRule>;
}

/** One search, sort or filter of a request. A sort's value is its direction. */
export interface Criterion extends FilterRule {
  kind: 'filter' | 'search' | 'sort';
  key: string;
  fields: string[];
  value: unknown;
}

export interface Paging {
  limit: number;
  offset: number;
}

export type Row = Record<string, unknown>;

/** The criterion's ability name without the operation id, such as `filter.seen`. */
export const nameOf = ({ kind, key }: Criterion) => (kind === 'search' ? kind : `${kind}.${key}`);

export function readCriteria(listing: Listing, query: Record<string, unknown>): Criterion[] {
  const { sort, order = 'asc', search, filter } = query;
  const sorts: Criterion[] =
    typeof sort === 'string'
      ? [{ kind: 'sort', key: sort, fields: listing.sort[sort] ?? [sort], value: order }]
      : [];
  const searches: Criterion[] =
    typeof search === 'string' && search.trim()
      ? [{ kind: 'search', key: 'search', fields: listing.search, value: search }]
      : [];
  const filters = Object.entries(listing.filter).flatMap(([key, rule]): Criterion[] => {
    const value = rule.isParameter ? query[key] : isRecord(filter) ? filter[key] : undefined;
    const fields = rule.field ? [rule.field] : [];
    return value === undefined ? [] : [{ ...rule, kind: 'filter', key, fields, value }];
  });
  return [...sorts, ...searches, ...filters];
}

export function toQuery(criteria: Criterion[]) {
  const query: Record<string, unknown> = {};
  const filter: Record<string, unknown> = {};
  for (const { kind, key, value, isParameter } of criteria) {
    if (kind === 'sort') Object.assign(query, { sort: key, order: value });
    else (kind === 'search' || isParameter ? query : filter)[key] = value;
  }
  return { ...query, filter };
}

/** The same criterion with a value that must return different rows. */
export function opposite(criterion: Criterion): Criterion | undefined {
  const { kind, value, choices, absentValue } = criterion;
  if (kind === 'sort') return { ...criterion, value: value === 'desc' ? 'asc' : 'desc' };
  if (kind === 'search') return { ...criterion, value: 'zqxjzqxj' };
  const other = absentValue ?? choices?.find((choice) => choice !== value);
  return other === undefined ? undefined : { ...criterion, value: other };
}
