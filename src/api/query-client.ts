import { MutationCache, type Query, QueryCache, QueryClient } from '@tanstack/react-query';

import { sleep } from '@/lib/browser';
import { Failure, hasStatus } from '@/lib/failure';

import type { paths } from './generated/paths';

/** Queries that only the listed writes invalidate. A query's key starts with its path. */
const KEPT_ACROSS_WRITES = [
  { path: /^\/translations\//, staleAfter: ['updateTranslation'] },
  {
    path: /\/invoice-profiles(\/|$)/,
    staleAfter: ['updateInvoiceProfile', 'eraseCustomer'],
    freshForMs: 30 * 60_000,
  },
  // Traffic statistics. The bottom tiles are left out, since they show orders and income.
  { path: /^\/requests-stats\/(?!.*\/bottom-tiles$)/, staleAfter: [] },
];

const CURRENT_USER = '/auth/verify' satisfies keyof paths;
const FRESH_FOR_MS = 30_000;
/**
 * The longest that a write waits for the refetch, so that a slow card cannot keep a dialog open.
 */
const REFETCH_WAIT_MS = 2000;

/** A burst of writes is over when none has finished for this long, even if one has stalled. */
const BURST_GAP_MS = 500;

const ruleFor = ({ queryKey }: Pick<Query, 'queryKey'>) =>
  KEPT_ACROSS_WRITES.find(({ path }) => path.test(String(queryKey[0])));

export function createQueryClient(announceFailedWrite: (error: Error) => void) {
  let writesInFlight = 0;
  let burst = new Set<unknown>();
  let gapTimer: ReturnType<typeof setTimeout> | undefined;

  function settleWrite(operationId: unknown) {
    writesInFlight -= 1;
    burst.add(operationId);
    clearTimeout(gapTimer);
    if (writesInFlight === 0) return endBurst();
    gapTimer = setTimeout(() => void endBurst(), BURST_GAP_MS);
    return undefined;
  }

  /** Invalidates everything, so that no screen has to know what changed. */
  function endBurst() {
    const written = burst;
    burst = new Set();
    return client.invalidateQueries({
      predicate: (query) => ruleFor(query)?.staleAfter.some((id) => written.has(id)) ?? true,
    });
  }

  const client: QueryClient = new QueryClient({
    defaultOptions: {
      // `navigator.onLine` says nothing about an intranet or a local sandbox. And a paused write
      // would be sent later, when nobody expects it.
      mutations: { networkMode: 'always' },
      queries: {
        networkMode: 'always',
        refetchOnReconnect: true,
        staleTime: (query) => ruleFor(query)?.freshForMs ?? FRESH_FOR_MS,
        gcTime: 30 * 60_000,
        retry: (retries, error) => retries < 1 && error instanceof Failure && error.isTransient,
        retryDelay: 500,
      },
    },
    queryCache: new QueryCache({
      // A 403 may mean that the user's role has changed.
      onError(error, { queryKey }) {
        if (hasStatus(error, 403) && queryKey[0] !== CURRENT_USER)
          void client.invalidateQueries({ queryKey: [CURRENT_USER] });
      },
    }),
    mutationCache: new MutationCache({
      onMutate() {
        writesInFlight += 1;
      },
      onSettled(_data, error, _variables, _result, { options }) {
        const refetched = settleWrite(options.mutationKey?.[0]);
        // Keep the write pending until the page has refetched, so that it cannot be started twice.
        return error ? undefined : Promise.race([refetched, sleep(REFETCH_WAIT_MS)]);
      },
      onError(error) {
        // Deferred, so that a form which awaits the write can mark the failure as shown.
        setTimeout(() => {
          if (!(error instanceof Failure && error.isShown)) announceFailedWrite(error);
        });
      },
    }),
  });
  return client;
}
