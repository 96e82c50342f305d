// A server that has only what the provider's back end is known to have. The contract's `x-origin`
// and `x-assumed` say what that is.

import { isRecord, parseJson } from '@/lib/objects';

import { findOperation, type Operation } from '../../../contract/operations';
import { Refusal } from '../../../contract/refusal';
import { type Schema, type Shape, shapeOf } from '../../../contract/schemas';
import { answerSchemaOf, assumedParametersOf, mapRecords, type Next, resend } from './messages';

type Fields = Record<string, unknown>;

const withoutAssumed = (record: Fields, { 'x-assumed': assumed = [] }: Shape) =>
  Object.fromEntries(Object.entries(record).filter(([name]) => !assumed.includes(name)));

/** Adds `hash` to an order: `markPaymentAsPaid` needs one, and no documented field holds it. */
function present(record: Fields, shape: Shape) {
  const payments: unknown[] = Array.isArray(record.payments) ? record.payments : [];
  const hash = shape.name === 'Order' ? payments.findLast(isRecord)?.hash : undefined;
  return withoutAssumed(hash ? { ...record, hash } : record, shape);
}

/** A PUT replaces its record, and must not wipe the fields that this server never shows. */
async function readHiddenFields(schema: Schema, { url, method, headers }: Request, next: Next) {
  if (method !== 'PUT' || !findOperation('GET', new URL(url).pathname)) return {};
  const current = parseJson(await (await next(new Request(url, { headers }))).text());
  const names = shapeOf(schema)['x-assumed'] ?? [];
  return isRecord(current) ? Object.fromEntries(names.map((name) => [name, current[name]])) : {};
}

async function readBody({ bodySchema }: Operation, request: Request, next: Next) {
  if (!bodySchema) return undefined;
  const known = mapRecords(bodySchema, parseJson(await request.clone().text()), withoutAssumed);
  if (!isRecord(known)) return known;
  return { ...(await readHiddenFields(bodySchema, request, next)), ...known };
}

export async function answerAsDocumented(request: Request, next: Next) {
  const url = new URL(request.url);
  const operation = findOperation(request.method, url.pathname);
  if (!operation) return next(request);
  if (operation.origin === 'assumed') {
    const detail = 'This server has only the documented operations.';
    return new Refusal(404, { detail }).toResponse();
  }

  for (const name of assumedParametersOf(operation, url)) url.searchParams.delete(name);
  const response = await next(await resend(request, url, await readBody(operation, request, next)));
  const schema = answerSchemaOf(operation);
  if (!schema || !response.ok) return response;
  const { status } = response;
  return Response.json(mapRecords(schema, await response.json(), present), { status });
}
