import { createQuerySerializer } from 'openapi-fetch';

import type { Config } from '@/lib/config';
import { Failure } from '@/lib/failure';
import { isRecord } from '@/lib/objects';

export const headersFor = (token: string | undefined): Record<string, string> => ({
  Accept: 'application/json',
  ...(token && { Authorization: `Bearer ${token}` }),
});

/** Turns what `fetch` throws into a Failure. A cancelled query stays cancelled. */
export function noAnswer(error: unknown): never {
  const name = error instanceof Error ? error.name : '';
  if (name === 'AbortError') throw error;
  throw new Failure(name === 'TimeoutError' ? 'timeout' : 'network');
}

const serialize = createQuerySerializer();

export function toQueryString(
  { filter, ...params }: Record<string, unknown>,
  style: Config['filterStyle'],
) {
  const filters = Object.entries(isRecord(filter) ? filter : {}).map(
    ([key, value]) => [style === 'brackets' ? `filter[${key}]` : `filter_${key}`, value] as const,
  );
  const query = serialize({ ...params, ...Object.fromEntries(filters) });
  return query && `?${query}`;
}
