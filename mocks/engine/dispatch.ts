import { getResponse, type HttpHandler } from 'msw';

import type { Operation } from '../../contract/operations';
import * as generatedAreas from '../generated/index.msw';
import type { Call } from './call';

/** The base that orval.config.ts gives the generated handlers. */
const HANDLER_BASE = 'http://sandbox';

const generatedHandlers = Object.values(generatedAreas).flatMap((handlersOf) => handlersOf());

// MSW takes the first pattern that matches, and `/products/:id` also matches `/products/images`.
// The operation is already known, so MSW is given only its handler.
function pickHandler(handlers: HttpHandler[], { method, path }: Operation) {
  const pattern = HANDLER_BASE + path.replace(/\{(\w+)\}/g, ':$1');
  return handlers.find(({ info }) => info.method === method && info.path === pattern);
}

export function findStatefulHandler(operation: Operation, call: Call) {
  const area = call.areas.find(({ tag }) => tag === operation.area);
  const handlers = area?.handlers.flatMap((create) => create(call)) ?? [];
  return pickHandler(handlers, operation);
}

/** Without a handler of its own, an operation answers with generated data. */
export async function runHandler(operation: Operation, request: Request, stateful?: HttpHandler) {
  const handler = stateful ?? pickHandler(generatedHandlers, operation);
  const path = new URL(request.url).pathname.slice(operation.base.length);
  const response =
    handler &&
    (await getResponse([handler], new Request(HANDLER_BASE + path, { method: operation.method })));
  if (!response) throw new Error(`${operation.id} has no handler. Run "npm run generate".`);
  return response;
}
