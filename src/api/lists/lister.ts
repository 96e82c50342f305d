// Serves a list request. The server searches, filters and sorts where it can. Otherwise the console
// does it on the whole list, if that is short and has the fields, or fails with the reason.

import { Failure, isUnsupported } from '@/lib/failure';

import type { Abilities } from '../abilities';
import { LISTINGS } from '../generated/listing-table';
import type { OperationId } from '../operations';
import { type Criterion, nameOf, type Paging, readCriteria, type Row } from './criteria';
import { canBeWrong } from './evidence';
import { holds, valuesAt } from './fields';
import { selectRows } from './matching';
import { MOST_ROWS, readSlice, readWhole } from './paging';
import { createSource, Learned, type Source } from './source';

/** How long a fully read list is reused for other pages, views and counts. */
const COPY_LASTS_MS = 30_000;

export type Query = Record<string, unknown>;
export type CallList = (query: Query) => Promise<unknown>;

const cannot = (
  { kind, key }: Pick<Criterion, 'kind' | 'key'>,
  why: 'no_field' | 'other_values' | 'too_long',
) => new Failure('unsupported', undefined, { code: `cannot_${kind}.${why}`, detail: key });

export const pageOf = (rows: Row[], { limit, offset }: Paging) => ({
  data: rows.slice(offset, offset + limit),
  pagination: { offset, limit, totalCount: rows.length },
});

/** Whether the server spells the enum differently, such as `bank-transfer` for `transfer`. */
function usesOtherValues(rows: Row[], { test, field = '', value, choices }: Criterion) {
  if (test !== 'equal' || typeof value !== 'string') return false;
  const values = rows.flatMap((row) => valuesAt(row, field));
  const isKnown = (other: unknown) => other === null || choices?.some((one) => one === other);
  return !values.includes(value) && !values.every(isKnown);
}

/** Searches, filters and sorts a whole list. Throws if the rows lack the fields for that. */
export function selectOrRefuse<Selected extends Row>(rows: Selected[], criteria: Criterion[]) {
  for (const criterion of rows.length > 0 ? criteria : []) {
    if (!rows.some((row) => criterion.fields.some((field) => holds(row, field))))
      throw cannot(criterion, 'no_field');
    if (usesOtherValues(rows, criterion)) throw cannot(criterion, 'other_values');
  }
  return selectRows(rows, criteria, new Date());
}

export function readQuery(id: OperationId, query: Query) {
  const listing = LISTINGS[id] ?? { search: [], sort: {}, filter: {} };
  const paging = { limit: Number(query.limit ?? 10), offset: Number(query.offset ?? 0) };
  return { criteria: readCriteria(listing, query), paging };
}

async function untilSettled<Result>(attempt: () => Promise<Result>): Promise<Result> {
  try {
    return await attempt();
  } catch (error) {
    if (error instanceof Learned) return untilSettled(attempt);
    throw error;
  }
}

export function createLister(abilities: Abilities) {
  const copies = new Map<string, { since: number; rows: Promise<Row[] | undefined> }>();
  const limits = new Map<string, number>();

  function copyOf(source: Source, place: string, criteria: Criterion[]) {
    for (const [key, { since }] of copies)
      if (Math.abs(Date.now() - since) > COPY_LASTS_MS) copies.delete(key);

    const key = JSON.stringify([place, criteria]);
    const known = copies.get(key);
    if (known) return known.rows;
    const rows = readWhole(source, criteria);
    copies.set(key, { since: Date.now(), rows });
    rows.catch(() => copies.delete(key));
    return rows;
  }

  /**
   * `place` identifies the list within its operation, such as one project's orders. `call` is
   * cancelled with its request. `sharedCall` is not, since other requests reuse the rows it reads.
   */
  function open(id: OperationId, place: string, call: CallList, sharedCall = call) {
    const source = createSource(id, abilities, call, limits);
    const whole = (criteria: Criterion[]) =>
      copyOf(createSource(id, abilities, sharedCall, limits), place, criteria);

    /** The console applies the `own` criteria, and the server the rest. */
    async function listLocally(criteria: Criterion[], own: Criterion[], paging: Paging) {
      const hidden = own.find(({ fields }) => fields.length === 0);
      if (hidden) throw cannot(hidden, 'no_field');
      const rows = await whole(criteria.filter((criterion) => !own.includes(criterion)));
      if (!rows && own[0]) throw cannot(own[0], 'too_long');
      return rows && pageOf(selectOrRefuse(rows, own), paging);
    }

    /** For a long list with no reliable total. Reports a lower bound until the last page. */
    async function listOpenEnded(criteria: Criterion[], paging: Paging) {
      const { rows } = await readSlice(source, criteria, paging);
      const reached = rows.length > 0 ? paging.offset + rows.length : 0;
      const isOpenEnded = rows.length === 0 || rows.length === paging.limit;
      const totalCount = isOpenEnded ? Math.max(reached, MOST_ROWS) + 1 : reached;
      return { data: rows, pagination: { ...paging, totalCount, isOpenEnded } };
    }

    async function list(criteria: Criterion[], paging: Paging) {
      const own = criteria.filter((criterion) => source.lacks(nameOf(criterion)));
      if (own.length > 0 || source.lacks('paging'))
        return (await listLocally(criteria, own, paging)) ?? listOpenEnded(criteria, paging);

      const page = await readSlice(source, criteria, paging);
      // A concurrent request may have just found paging to be broken.
      if (source.lacks('paging')) throw new Learned();
      const totalCount = page.pagination.totalCount ?? 0;
      const answer = { ...page.rest, data: page.rows, pagination: { ...paging, totalCount } };

      // Double-check locally where the server is unproven: an empty result may mean that it misread
      // a filter or searched too few fields, and a page of tied rows does not prove a sort.
      const isSuspect = totalCount === 0 && source.isDoubtful();
      const unproven = criteria.filter((criterion) => {
        if (criterion.isParameter || criterion.fields.length === 0) return false;
        const isProven = source.works(nameOf(criterion));
        if (criterion.kind === 'sort') return !isProven && canBeWrong(page, criterion);
        return isSuspect && (!isProven || criterion.kind === 'search');
      });
      if (unproven.length === 0) return answer;
      const checked = await listLocally(criteria, unproven, paging).catch((error: unknown) => {
        if (!isUnsupported(error)) throw error;
      });
      return { ...answer, ...checked };
    }

    return {
      list(query: Query) {
        const { criteria, paging } = readQuery(id, query);
        return untilSettled(() => list(criteria, paging));
      },
      /** Resolves to undefined if the list is too long. */
      readAll: () => untilSettled(() => whole([])),
    };
  }

  return { open, dropCopies: () => copies.clear() };
}
