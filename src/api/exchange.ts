// Builds a request and reads its response, whatever sends it. The checker uses this too.

import { Failure } from '@/lib/failure';
import { isRecord, parseJson } from '@/lib/objects';

import { adaptAnswer, type LoadedAdapter } from './adapter';
import type { AdapterRequest } from './adapter-types';
import { getsOneRecord, matchPath, type Operation } from './operations';
import { readAnswer } from './reading/read-answer';
import { readRefusal } from './reading/read-refusal';

/** The argument that a generated function passes to the transport. */
export interface Call {
  url: string;
  method: string;
  params?: Record<string, unknown>;
  data?: unknown;
  /** Not sent: the body decides its own content type. */
  headers?: Record<string, string>;
  signal?: AbortSignal;
  idempotencyKey?: string;
  /** Lets the request outlive the page. */
  keepalive?: boolean;
}

/** The request in the contract's form, before the adapter changes it. */
export const toRequest = (operation: Operation, { url, params, data }: Call): AdapterRequest => ({
  service: operation.service ?? 'api',
  method: operation.method,
  path: url,
  pathParameters: matchPath(operation, url) ?? {},
  query: params ?? {},
  body: data,
});

/** Returns the body in the contract's shape, or throws a `Failure`. */
export async function readResponse(
  operation: Operation,
  { status, text }: { status: number; text: string },
  adapter: LoadedAdapter,
  request: AdapterRequest,
) {
  const json = status === 204 ? null : parseJson(text);
  if (status < 200 || status >= 300) throw readRefusal(operation, status, json ?? text);

  const body = await adaptAnswer(adapter, operation.id, json, request);
  try {
    const answer = readAnswer(operation, body);
    // A server may leave the id out of a record that was requested by id.
    const id = Number(request.pathParameters.id);
    return getsOneRecord(operation) && isRecord(answer) ? { id, ...answer } : answer;
  } catch (error) {
    if (!adapter[operation.id]?.answer) throw error;
    const detail = `${operation.id}.answer: What it returned is not the contract's answer.`;
    throw new Failure('adapter', undefined, { detail });
  }
}
