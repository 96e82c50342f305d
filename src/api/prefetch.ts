import { noop, type QueryClient, type UseQueryOptions } from '@tanstack/react-query';

import { sleep } from '@/lib/browser';
import type { Failure } from '@/lib/failure';
import { parseId } from '@/lib/numbers';

const FIRST_ANSWER_WAIT_MS = 300;

let onPrefetch: () => void = noop;

/** Resolves once a route's loader has asked for its data. */
export const firstPrefetch = new Promise<void>((resolve) => (onPrefetch = resolve));

function start<Data>(queryClient: QueryClient, options: UseQueryOptions<Data, Failure>) {
  onPrefetch();
  return queryClient.query(options).catch(noop);
}

/** Starts a query without waiting for it. The page shows its own skeleton, or its own failure. */
export function prefetch<Data>(queryClient: QueryClient, options: UseQueryOptions<Data, Failure>) {
  void start(queryClient, options);
}

/** The same for the record that a URL names. A malformed id asks for nothing. */
export function prefetchRecord<Data>(
  queryClient: QueryClient,
  optionsFor: (id: number) => UseQueryOptions<Data, Failure>,
  idInUrl: string,
) {
  const id = parseId(idInUrl);
  if (id) prefetch(queryClient, optionsFor(id));
}

/**
 * The same for a page's main query. On a page load it waits briefly, because drawing a skeleton
 * first would make a cold list 6 % slower.
 */
export async function prefetchPage<Data>(
  queryClient: QueryClient,
  options: UseQueryOptions<Data, Failure>,
) {
  const answered = start(queryClient, options);
  const isScreenEmpty = queryClient.getQueryCache().findAll({ type: 'active' }).length === 0;
  if (isScreenEmpty) await Promise.race([answered, sleep(FIRST_ANSWER_WAIT_MS)]);
}

/** Asks the server even if the cache is fresh, before a write that builds on the answer. */
export const reread = <Data>(queryClient: QueryClient, options: UseQueryOptions<Data, Failure>) =>
  queryClient.query({ ...options, staleTime: 0 });
