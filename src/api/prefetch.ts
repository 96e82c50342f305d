import { noop, type QueryClient, type UseQueryOptions } from '@tanstack/react-query';

import type { Failure } from '@/lib/failure';

/** Starts a query without waiting for it. The page shows its own skeleton, or its own failure. */
export function prefetch<Data>(queryClient: QueryClient, options: UseQueryOptions<Data, Failure>) {
  queryClient.query(options).catch(noop);
}
