// Detects whether a server's total counts are reliable.

import { keyOf } from '@/lib/objects';

import type { Criterion, Row } from './criteria';
import type { SentPage, Source } from './source';

export const startAlike = (a: Row[], b: Row[]) => a[0] && b[0] && keyOf(a[0]) === keyOf(b[0]);

/** Compares a page only with its own total, so concurrent changes to the list do not matter. */
export function isConsistent({ rows, asked, pagination: { totalCount, offset } }: SentPage) {
  if (totalCount === undefined || rows.length > asked.limit) return false;
  if (offset !== undefined && offset !== asked.offset) return false;
  return rows.length > 0 ? totalCount >= asked.offset + rows.length : totalCount <= asked.offset;
}

/** Such a total is suspect: the server may be reporting the page's length. */
export const endsWithFullPage = ({ rows, asked, pagination }: SentPage) =>
  pagination.totalCount === asked.offset + rows.length &&
  rows.length >= Math.min(asked.limit, pagination.limit ?? Infinity);

/** Checks that the list ends where the page's total says. Throws `Learned` if not. */
export async function checkTotal(source: Source, criteria: Criterion[], page: SentPage) {
  // Some servers count before they filter.
  const name = criteria.some(({ kind }) => kind !== 'sort') ? 'paging.filtered' : 'paging.all';
  if (page.rows.length === 0 || source.works(name) || source.lacks('paging')) return;
  const offset = Math.max(0, (page.pagination.totalCount ?? 0) - 1);
  const end = await source.ask(criteria, { offset, limit: 2 });
  const ignoresOffset = offset !== page.asked.offset && startAlike(page.rows, end.rows);
  if (ignoresOffset || !isConsistent(end)) throw source.learnLacks('paging');
  // A row exists past the total: either the list grew, or the total counts only the page.
  if (end.rows.length > 1) await checkTotal(source, criteria, end);
  else source.learnWorks(name);
}
