import * as z from 'zod/mini';

import { Failure } from '@/lib/failure';
import { isRecord } from '@/lib/objects';

import type { AdapterRequest } from './adapter-types';
import { isOperationId, type OperationId } from './operations';

type Step = (...input: unknown[]) => unknown;

/** Its functions' results are untrusted, and are validated on each call. */
export type LoadedAdapter = Partial<Record<string, { request?: Step; answer?: Step }>>;

const step = z.optional(z.custom<Step>((value) => typeof value === 'function'));
const stepsSchema = z.strictObject({ request: step, answer: step });

const requestSchema = z.object({
  service: z.enum(['api', 'statistics', 'translations']),
  method: z.string(),
  // A path that starts with `//` names another host, which must not get the token.
  path: z.string().check(z.regex(/^\/(?![/\\])\S*$/)),
  pathParameters: z._default(z.record(z.string(), z.string()), {}),
  query: z._default(z.record(z.string(), z.unknown()), {}),
  body: z.optional(z.unknown()),
});

/** Validates an imported adapter module. The error names the faulty operation. */
export function readAdapter(module: unknown): LoadedAdapter {
  if (!isRecord(module) || !isRecord(module.default))
    throw new Error('Its default export must be an object, with operation ids as its keys.');
  return Object.fromEntries(
    Object.entries(module.default).map(([id, steps]) => {
      if (!isOperationId(id)) throw new Error(`The contract has no operation "${id}".`);
      const { data } = stepsSchema.safeParse(steps);
      if (!data) throw new Error(`${id} may have only the functions "request" and "answer".`);
      return [id, data];
    }),
  );
}

async function runStep<Result>(name: string, work: () => Promise<Result>) {
  try {
    return await work();
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new Failure('adapter', undefined, { detail: `${name}: ${cause}` });
  }
}

export const adaptRequest = (adapter: LoadedAdapter, id: OperationId, request: AdapterRequest) =>
  runStep(`${id}.request`, async (): Promise<AdapterRequest> => {
    const adapt = adapter[id]?.request;
    if (!adapt) return request;
    // A copy, because the query is also the key of React Query's cache.
    const { body } = request;
    const copy = { ...structuredClone({ ...request, body: undefined }), body };
    const { data } = requestSchema.safeParse(await adapt(copy));
    if (!data) throw new Error('It must return the request, with a path below its service.');
    return data;
  });

export const adaptAnswer = (
  adapter: LoadedAdapter,
  id: OperationId,
  body: unknown,
  request: AdapterRequest,
) =>
  runStep(`${id}.answer`, async () => {
    const adapt = adapter[id]?.answer;
    if (!adapt || body === undefined) return body;
    const adapted = await adapt(body, request);
    if (adapted === undefined) throw new Error('It must return the answer.');
    return adapted;
  });
