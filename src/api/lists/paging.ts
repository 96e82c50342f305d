// Fetches the requested rows, even if the server mishandles `limit`, `offset` or the total.

import { Failure } from '@/lib/failure';

import type { Criterion, Paging, Row } from './criteria';
import { askChecked } from './evidence';
import { readAll } from './read-all';
import { isRefusal, type SentPage, type Source } from './source';
import { checkTotal, endsWithFullPage, isConsistent, startAlike } from './totals';

/** The longest list that the console reads whole to filter or sort it locally. */
export const MOST_ROWS = 5000;

/** Fetches a page and verifies its total, unless paging is already known to be broken. */
async function askPage(source: Source, criteria: Criterion[], paging: Paging) {
  const page = await askChecked(source, criteria, paging);
  if (source.lacks('paging')) return page;
  if (!isConsistent(page)) throw source.learnLacks('paging');

  if (source.isDoubtful() || endsWithFullPage(page)) await checkTotal(source, criteria, page);
  return page;
}

/** Keeps fetching until it has `limit` rows, since a server may cap its page size. */
export async function readSlice(source: Source, criteria: Criterion[], { limit, offset }: Paging) {
  const first = await askPage(source, criteria, { limit, offset });
  const totalOf = ({ pagination }: SentPage) =>
    source.lacks('paging') ? Infinity : (pagination.totalCount ?? 0);

  const rows = [...first.rows];
  let last = first;
  while (last.rows.length > 0 && rows.length < limit && offset + rows.length < totalOf(last)) {
    const paging = { limit: limit - rows.length, offset: offset + rows.length };
    last = await askPage(source, criteria, paging);
    if (startAlike(first.rows, last.rows))
      throw source.lacks('paging') ? new Failure('incomplete') : source.learnLacks('paging');
    rows.push(...last.rows);
  }
  return { ...last, rows: rows.slice(0, limit) };
}

const hasRowAt = (source: Source, criteria: Criterion[], offset: number) =>
  source.ask(criteria, { offset, limit: 1 }).then(
    ({ rows }) => rows.length > 0,
    (error: unknown) => {
      if (isRefusal(error)) return false;
      throw error;
    },
  );

/** Every row of a list, or undefined if it is too long. */
export async function readWhole(source: Source, criteria: Criterion[]) {
  const rows: Row[] = [];
  const pages: SentPage[] = [];
  const isTotalKnown = !source.lacks('paging');

  for await (const fresh of readAll(async (paging) => {
    const page = await askPage(source, criteria, paging);
    pages.push(page);
    const totalCount = isTotalKnown ? page.pagination.totalCount : undefined;
    return { data: page.rows, pagination: { totalCount } };
  })) {
    for (const row of fresh) rows.push(row);
    if (isTotalKnown && (pages[0]?.pagination.totalCount ?? 0) > MOST_ROWS) return undefined;
    if (isTotalKnown || pages.length === 1 || fresh.length === 0) continue;
    // Check for a row at the limit, rather than read 5,000 rows to find that there are more.
    const isTooLong = pages.length === 2 && (await hasRowAt(source, criteria, MOST_ROWS));
    if (isTooLong || rows.length > MOST_ROWS) return undefined;
  }

  const [first, second] = pages;
  const ignoresOffset = first && second && startAlike(first.rows, second.rows);
  if (ignoresOffset && (first.pagination.totalCount ?? 0) > rows.length)
    throw new Failure('incomplete');
  return rows;
}
