import { MutationObserver, type QueryClient, type UseMutationOptions } from '@tanstack/react-query';

import type { Failure } from '@/lib/failure';

/** Runs a generated mutation where there is no hook to run it, as one of many. */
export const write = <Answer, Variables>(
  queryClient: QueryClient,
  options: UseMutationOptions<Answer, Failure, Variables>,
  variables: NoInfer<Variables>,
) => new MutationObserver(queryClient, { ...options, gcTime: 0 }).mutate(variables);
