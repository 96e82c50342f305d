// One call and its answer, apart from how they travel. The checker uses this too.

import { Failure } from '@/lib/failure';
import { isRecord, parseJson } from '@/lib/objects';

import { adaptAnswer, type LoadedAdapter } from './adapter';
import type { AdapterRequest } from './adapter-types';
import { getsOneRecord, matchPath, type Operation } from './operations';
import { readAnswer } from './reading/read-answer';
import { readRefusal } from './reading/read-refusal';

/** What a generated function hands over. */
export interface Call {
  url: string;
  method: string;
  params?: Record<string, unknown>;
  data?: unknown;
  /** Not sent: the body decides its own content type. */
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

/** The call as the contract has it, before any adapter. */
export const toRequest = (operation: Operation, { url, params, data }: Call): AdapterRequest => ({
  service: operation.service ?? 'api',
  method: operation.method,
  path: url,
  pathParameters: matchPath(operation, url) ?? {},
  query: params ?? {},
  body: data,
});

/** Gives what the contract promises, or throws a `Failure`. */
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
    // A record that was asked for by its id need not repeat it.
    const id = Number(request.pathParameters.id);
    return getsOneRecord(operation) && isRecord(answer) ? { id, ...answer } : answer;
  } catch (error) {
    if (!adapter[operation.id]?.answer) throw error;
    const detail = `${operation.id}.answer: What it returned is not the contract's answer.`;
    throw new Failure('adapter', undefined, { detail });
  }
}
