import { noop, type QueryClient, type UseQueryOptions } from '@tanstack/react-query';

import type { Failure } from '@/lib/failure';

/** Starts a query without waiting for it. The page shows its own skeleton, or its own failure. */
export function prefetch<Data>(queryClient: QueryClient, options: UseQueryOptions<Data, Failure>) {
  queryClient.query(options).catch(noop);
}

/** Asks the server even if the cache is fresh, before a write that builds on the answer. */
export const reread = <Data>(queryClient: QueryClient, options: UseQueryOptions<Data, Failure>) =>
  queryClient.query({ ...options, staleTime: 0 });
