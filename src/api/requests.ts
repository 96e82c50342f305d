import { createQuerySerializer } from 'openapi-fetch';

import type { Config } from '@/lib/config';
import { Failure } from '@/lib/failure';
import { isRecord } from '@/lib/objects';

const TIMEOUT_MS = 30_000;

export const headersFor = (token: string | undefined): Record<string, string> => ({
  Accept: 'application/json',
  ...(token && { Authorization: `Bearer ${token}` }),
});

/**
 * Turns what `fetch` throws into a Failure. WebKit reports a timeout as an abort. The only other abort
 * is a cancelled query's, whose failure nobody reads.
 */
export function noAnswer(error: unknown): never {
  const name = error instanceof Error ? error.name : '';
  throw new Failure(['AbortError', 'TimeoutError'].includes(name) ? 'timeout' : 'network');
}

/** `AbortSignal.any` is missing before Safari 17.4. */
function withTimeout(signal: AbortSignal | null | undefined) {
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  if (!signal) return timeout;
  if (signal.aborted) return signal;
  const either = new AbortController();
  for (const source of [signal, timeout]) source.addEventListener('abort', () => either.abort());
  return either.signal;
}

/** Sends the request with this token. It may be called again after a token refresh. */
export type Fetcher = (token: string | undefined) => Promise<Response>;

/** Calls the fetcher with the right token. */
export type Authorize = (fetcher: Fetcher) => Promise<Response>;

export const fetcherFor =
  (
    url: string,
    init: Omit<RequestInit, 'headers'> & { headers?: Record<string, string> },
  ): Fetcher =>
  (token) =>
    fetch(url, {
      ...init,
      headers: { ...headersFor(token), ...init.headers },
      signal: withTimeout(init.signal),
    }).catch(noAnswer);

export const readText = async (response: Response) => ({
  status: response.status,
  text: await response.text().catch(noAnswer),
});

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
