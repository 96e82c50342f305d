import { Failure } from '@/lib/failure';
import { keyOf } from '@/lib/objects';

import type { Paging } from './criteria';
import { LARGEST_PAGE } from './source';

/** Pages overlap by this many rows, which shows whether a row was skipped between two. */
const OVERLAP = 10;
const MOST_STEPS_BACK = 20;

/**
 * Yields each row of a list once, a page at a time, while others may be changing the list.
 * Without a total, the list ends with the first page that has nothing new.
 */
export async function* readAll<Row extends { id?: unknown }>(
  readPage: (paging: Paging) => Promise<{ data: Row[]; pagination: { totalCount?: number } }>,
) {
  const seen = new Set<string>();
  let repeated: string[] = [];
  let [offset, count, arrived, stepsBack] = [0, 0, 0, 0];
  let total: number | undefined;

  for (;;) {
    const { data, pagination } = await readPage({ limit: LARGEST_PAGE, offset });
    arrived += Math.max(0, (pagination.totalCount ?? 0) - (total ?? Infinity));
    total = pagination.totalCount;
    const keys = data.map(keyOf);

    if (repeated.length > 0 && offset > 0 && !keys.some((key) => seen.has(key))) {
      // No overlap: rows were deleted and others moved to earlier pages, so step back.
      if (total === undefined || ++stepsBack > MOST_STEPS_BACK) throw new Failure('incomplete');
      offset = Math.max(0, offset - LARGEST_PAGE);
      continue;
    }

    // Rows without ids may be identical. While the list is unchanged, position tells them apart.
    const isStill =
      count === 0 || (offset + repeated.length === count && startsWith(keys, repeated));
    const fresh = data.filter((row, index) => {
      const isNew =
        row.id === undefined && isStill ? index >= repeated.length : !seen.has(keyOf(row));
      seen.add(keyOf(row));
      return isNew;
    });
    count += fresh.length;
    yield fresh;

    const isLast = total === undefined ? fresh.length === 0 : offset + data.length >= total;
    if (isLast || data.length === 0) break;
    // A server may send fewer rows than it was asked for.
    repeated = keys.slice(data.length - Math.min(OVERLAP, Math.floor(data.length / 2)));
    offset += data.length - repeated.length;
  }

  // Only rows that were added to pages already read may be missing.
  if (count + arrived < (total ?? 0)) throw new Failure('incomplete');
}

const startsWith = (keys: string[], repeated: string[]) =>
  repeated.length > 0 && repeated.every((key, index) => keys[index] === key);
