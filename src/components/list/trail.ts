// The list that a record was opened from, as it was then, for moving on to the next record.

import type { LinkOptions } from '@tanstack/react-router';

import type { Paging } from '@/api/lists/criteria';
import { observable } from '@/lib/observable';

export interface Stop {
  id: number | undefined;
  link: LinkOptions;
  path: string;
}

export interface Trail {
  /** The rows read so far. One stays here after it has left the list. */
  stops: Stop[];
  /** How many of the list's rows come before the first stop. */
  offset: number;
  totalCount: number;
  isOpenEnded?: boolean;
  /** The stop that was opened last. Two rows may lead to the same page. */
  current: number;
  read: (paging: Paging) => Promise<Stop[]>;
}

export const trail = observable<Trail | undefined>(undefined);

/** While the next rows are read, a key that is meant for the next record must not act on this one. */
export const isMoving = observable(false);

const STEP = 50;

const unknownIn = (rows: Stop[], stops: Stop[]) =>
  rows.filter((row) => !stops.some(({ id }) => id === row.id));

/** Adds the rows before the first stop, or those after the last. */
export async function extend(known: Trail, direction: 1 | -1): Promise<Trail> {
  const { stops, offset, current, read } = known;
  if (direction === -1) {
    const from = Math.max(0, offset - STEP);
    const earlier = unknownIn(await read({ offset: from, limit: offset - from }), stops);
    return {
      ...known,
      stops: [...earlier, ...stops],
      offset: from,
      current: current + earlier.length,
    };
  }

  // Settled rows have left the list and the rest have moved up, so read again from the first stop.
  const limit = stops.length + STEP;
  const rows = await read({ offset, limit });
  // Rows above the first one known came in since, and are not what follows.
  const firstKnown = rows.findIndex((row) => unknownIn([row], stops).length === 0);
  const longer = [...stops, ...unknownIn(rows.slice(Math.max(firstKnown, 0)), stops)];
  const reached = offset + longer.length;
  return rows.length < limit
    ? { ...known, stops: longer, totalCount: reached, isOpenEnded: false }
    : { ...known, stops: longer, totalCount: Math.max(known.totalCount, reached) };
}
