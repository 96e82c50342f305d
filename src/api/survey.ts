import type { QueryClient } from '@tanstack/react-query';

import { LISTINGS } from './generated/listing-table';
import { abilities, foundLacking, foundWorking } from './known-abilities';
import { getOperation, type OperationId } from './operations';
import { serverChanged } from './send';
import { callApi } from './transport';

/** Calls each assumed read that is not yet known to work, to find out whether the server has it. */
export const tryOperations = (ids: OperationId[]) =>
  Promise.allSettled(
    [...new Set(ids)]
      .map(getOperation)
      .filter(({ id, assumed }) => assumed && !abilities.works(id))
      .map(({ id, path }) =>
        callApi({ method: 'GET', url: path, params: LISTINGS[id] && { limit: 1, offset: 0 } }),
      ),
  );

/** Forgets what was learned about the server, and refetches the open page. */
export function recheckServer(queryClient: QueryClient) {
  foundWorking.set([]);
  foundLacking.set([]);
  serverChanged.set(undefined);
  return queryClient.invalidateQueries();
}
