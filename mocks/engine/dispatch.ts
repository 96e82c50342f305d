import { getResponse, type HttpHandler } from 'msw';

import type { Operation } from '../../contract/operations';
import type { Call } from './call';

/** The base that orval.config.ts gives the generated handlers. */
const HANDLER_BASE = 'http://sandbox';

// MSW takes the first pattern that matches, and `/products/:id` also matches `/products/images`.
// The operation is already known, so MSW is given only its handler.
export function findStatefulHandler({ area, method, path }: Operation, call: Call) {
  const pattern = HANDLER_BASE + path.replace(/\{(\w+)\}/g, ':$1');
  for (const create of call.areas.find(({ tag }) => tag === area)?.handlers ?? []) {
    const handler = create(call).find(
      ({ info }) => info.method === method && info.path === pattern,
    );
    if (handler) return handler;
  }
  return undefined;
}

export async function runHandler(operation: Operation, request: Request, handler: HttpHandler) {
  const path = new URL(request.url).pathname.slice(operation.base.length);
  const { method } = operation;
  const response = await getResponse([handler], new Request(HANDLER_BASE + path, { method }));
  if (!response) throw new Error(`The handler of ${operation.id} gave no answer.`);
  return response;
}
