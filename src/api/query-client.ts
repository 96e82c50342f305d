import { MutationCache, type Query, QueryCache, QueryClient } from '@tanstack/react-query';

import { sleep } from '@/lib/browser';
import { Failure, hasStatus } from '@/lib/failure';

import type { paths } from './generated/paths';

/** Reads that only their own writes touch. A query's key starts with its path. */
const KEPT_ACROSS_WRITES = [
  { path: /^\/translations\//, staleAfter: ['updateTranslation'] },
  {
    path: /\/invoice-profiles(\/|$)/,
    staleAfter: ['updateInvoiceProfile'],
    freshForMs: 30 * 60_000,
  },
  // Traffic, which is all of the statistics but the orders and income of the bottom tiles.
  { path: /^\/requests-stats\/(?!.*\/bottom-tiles$)/, staleAfter: [] },
];

const CURRENT_USER = '/auth/verify' satisfies keyof paths;
const FRESH_FOR_MS = 30_000;
/** One slow card must not hold a finished write's dialog open. */
const REFETCH_WAIT_MS = 2000;

const ruleFor = ({ queryKey }: Pick<Query, 'queryKey'>) =>
  KEPT_ACROSS_WRITES.find(({ path }) => path.test(String(queryKey[0])));

export function createQueryClient(announceFailedWrite: (error: Error) => void) {
  let writesInFlight = 0;
  let burst = new Set<unknown>();

  /** After the last write of a burst, everything is stale: no screen has to know what changed. */
  function settleWrite(operationId: unknown) {
    writesInFlight -= 1;
    burst.add(operationId);
    if (writesInFlight > 0) return undefined;

    const written = burst;
    burst = new Set();
    return client.invalidateQueries({
      predicate: (query) => ruleFor(query)?.staleAfter.some((id) => written.has(id)) ?? true,
    });
  }

  const client: QueryClient = new QueryClient({
    defaultOptions: {
      // The browser's idea of being offline says nothing about an intranet or a local sandbox,
      // and a write that waited for the network would be sent when nobody expects it.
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
      // A refusal may mean that the user's role has changed.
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
        // A success stays pending until the page shows its effect, so it is not offered twice.
        return error ? undefined : Promise.race([refetched, sleep(REFETCH_WAIT_MS)]);
      },
      onError(error) {
        // A form that awaits this write gets its turn first.
        setTimeout(() => {
          if (!(error instanceof Failure && error.isShown)) announceFailedWrite(error);
        });
      },
    }),
  });
  return client;
}
