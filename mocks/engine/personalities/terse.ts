// For tests: like `documented`, but with the opposite choice wherever the documentation is silent.

import { isRecord, parseJson } from '@/lib/objects';

import { findOperation, type Operation } from '../../../contract/operations';
import { answerSchemaOf, assumedParametersOf, mapRecords, type Next, resend } from './messages';

export const TERSE_LIMIT = 25;

const noSuchPage = () =>
  new Response('<!doctype html><title>404 Not Found</title><h1>Not Found</h1>', {
    status: 404,
    headers: { 'Content-Type': 'text/html' },
  });

const refusal = (status: number, error: unknown) => Response.json({ error }, { status });

function present(operation: Operation, body: unknown) {
  const shown = mapRecords(answerSchemaOf(operation) ?? {}, body, (record, { name }) => {
    if (name !== 'Order') return record;
    const { hash, lines, ...order } = record;
    return {
      ...order,
      lines: Array.isArray(lines) ? lines.filter(isRecord).map((line) => line.productCode) : lines,
      paymentHash: operation.id === 'getOrder' ? hash : undefined,
    };
  });
  return isRecord(shown) && 'pagination' in shown ? shown.data : shown;
}

/** `next` is the `documented` scenario. */
export async function answerTersely(request: Request, next: Next) {
  const url = new URL(request.url);
  const operation = findOperation(request.method, url.pathname);
  if (operation) {
    if (operation.origin === 'assumed' || operation.assumed.includes('path')) return noSuchPage();
    const [unknown] = assumedParametersOf(operation, url);
    if (unknown) return refusal(400, `Unknown parameter ${unknown}`);
    if (Number(url.searchParams.get('limit')) > TERSE_LIMIT)
      url.searchParams.set('limit', String(TERSE_LIMIT));
  }

  const response = await next(operation ? await resend(request, url) : request);
  const { status } = response;
  if (response.type === 'error') return response;
  if (!operation && status === 404) return noSuchPage();
  if (!response.ok) {
    const problem = parseJson(await response.text());
    return refusal(status, isRecord(problem) ? problem.detail : undefined);
  }
  if (!operation || !answerSchemaOf(operation)) return response;
  return Response.json(present(operation, await response.json()), { status });
}
