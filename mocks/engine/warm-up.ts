import { operations } from '../../contract/operations';
import { createCall } from './call';
import { findStatefulHandler, runHandler } from './dispatch';
import type { Store } from './store';

/** The API's lists that need neither an id nor any other parameter. */
export const plainLists = operations.filter(
  ({ base, path, isPaged, parameters }) =>
    base === '/api' &&
    !path.includes('{') &&
    isPaged &&
    !parameters.some(({ required }) => required),
);

/** Searches each list once, so that no request has to wait for its rows, indexes or search texts. */
export async function warmUp(store: Store, now: Date) {
  const input = { path: {}, query: { search: 'a', limit: 1, offset: 0 }, body: undefined };
  const context = { store, now, staff: undefined, bearer: undefined };
  for (const operation of plainLists) {
    const call = createCall({ ...context, operationId: operation.id }, input);
    const request = new Request(`http://sandbox${operation.base}${operation.path}`);
    await runHandler(operation, request, findStatefulHandler(operation, call));
  }
}
