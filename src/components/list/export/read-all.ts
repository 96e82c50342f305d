import type { ListRow, PageOf } from '../list';

const PAGE_SIZE = 1000;
/** Each page is asked to repeat this many rows, which proves that none slipped between the two. */
const OVERLAP = 10;
const MOST_STEPS_BACK = 20;

/** The list could not be read whole, and part of it is not worth a file. */
export class IncompleteListError extends Error {}

/** Yields each row of a list once, a page at a time, while others may be changing the list. */
export async function* readAll<Row extends ListRow>(
  readPage: (paging: { limit: number; offset: number }) => Promise<PageOf<Row>>,
) {
  const seen = new Set<number>();
  let offset = 0;
  let total = Infinity;
  let arrived = 0;
  let stepsBack = 0;

  for (;;) {
    const { data, pagination } = await readPage({ limit: PAGE_SIZE, offset });
    arrived += Math.max(0, pagination.totalCount - total);
    total = pagination.totalCount;

    if (offset > 0 && !data.some(({ id }) => seen.has(id))) {
      // Rows have left, and others have moved up past this page's start.
      if (++stepsBack > MOST_STEPS_BACK) throw new IncompleteListError();
      offset = Math.max(0, offset - PAGE_SIZE);
      continue;
    }

    yield data.filter(({ id }) => !seen.has(id) && seen.add(id));
    if (data.length === 0 || offset + data.length >= total) break;
    // A server may send fewer rows than it was asked for.
    offset += data.length - Math.min(OVERLAP, Math.floor(data.length / 2));
  }

  // Only a row that arrived behind the reader may be missing.
  if (seen.size + arrived < total) throw new IncompleteListError();
}
