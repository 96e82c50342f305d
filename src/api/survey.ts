import type { QueryClient } from '@tanstack/react-query';

import { LISTINGS } from './generated/listing-table';
import { abilities, foundLacking, foundWorking } from './known-abilities';
import { getOperation, type OperationId } from './operations';
import { serverChanged } from './send';
import { callApi } from './transport';

/** Asks once for each of these reads that is assumed and not yet known to work. A lack is remembered. */
export const tryOperations = (ids: OperationId[]) =>
  Promise.allSettled(
    [...new Set(ids)]
      .map(getOperation)
      .filter(({ id, assumed }) => assumed && !abilities.works(id))
      .map(({ id, path }) =>
        callApi({ method: 'GET', url: path, params: LISTINGS[id] && { limit: 1, offset: 0 } }),
      ),
  );

/** Forgets all that was found out about the server, and asks again for what is on screen. */
export function recheckServer(queryClient: QueryClient) {
  foundWorking.set([]);
  foundLacking.set([]);
  serverChanged.set(undefined);
  return queryClient.invalidateQueries();
}
