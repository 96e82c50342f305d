import type { ListRow, PageOf } from '../list';

const PAGE_SIZE = 1000;
/** Each page is asked to start this far back, so that a few rows moving up lose nothing. */
const OVERLAP = 10;

/** The list could not be read whole, and part of it is not worth a file. */
export class IncompleteListError extends Error {}

/** Yields each row of a list once, a page at a time, while others may be changing the list. */
export async function* readAll<Row extends ListRow>(
  readPage: (paging: { limit: number; offset: number }) => Promise<PageOf<Row>>,
) {
  const seen = new Set<number>();
  let offset = 0;
  let total: number | undefined;
  let arrived = 0;

  do {
    const { data, pagination } = await readPage({ limit: PAGE_SIZE, offset });
    const lost = (total ?? pagination.totalCount) - pagination.totalCount;
    total = pagination.totalCount;
    arrived += Math.max(0, -lost);

    yield data.filter(({ id }) => !seen.has(id) && seen.add(id));

    if (lost > 0 && offset > 0) {
      // Rows have left, and others have moved up past this page's start.
      offset = Math.max(0, offset - lost);
    } else if (offset + data.length >= total) {
      break;
    } else if (data.length === 0) {
      throw new IncompleteListError();
    } else {
      // A server may send fewer rows than it was asked for.
      offset += data.length - (data.length > 2 * OVERLAP ? OVERLAP : 0);
    }
  } while (offset < total);

  // Only a row that arrived behind the reader may be missing.
  if (seen.size + arrived < total) throw new IncompleteListError();
}
