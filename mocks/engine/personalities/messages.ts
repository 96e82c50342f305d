import { isRecord, mapValues } from '@/lib/objects';

import type { Operation } from '../../../contract/operations';
import { type Schema, type Shape, shapeOf } from '../../../contract/schemas';

/** The underlying server, whose requests and responses a personality rewrites. */
export type Next = (request: Request) => Promise<Response>;

type Fields = Record<string, unknown>;

export const answerSchemaOf = ({ responses, success }: Operation) =>
  responses[success]?.content?.['application/json']?.schema;

/** Changes every record in a value, the outer ones first. */
export function mapRecords(
  schema: Schema,
  value: unknown,
  change: (record: Fields, shape: Shape) => Fields,
): unknown {
  const shape = shapeOf(schema);
  const { items, properties, additionalProperties } = shape;
  if (items && Array.isArray(value)) return value.map((item) => mapRecords(items, item, change));
  if (!isRecord(value)) return value;
  if (typeof additionalProperties === 'object')
    return mapValues(value, (item) => mapRecords(additionalProperties, item, change));

  const fields = Object.entries(change(value, shape)).map(([name, inner]) => {
    const innerSchema = properties?.[name];
    return [name, innerSchema ? mapRecords(innerSchema, inner, change) : inner];
  });
  return Object.fromEntries(fields);
}

/** The names in a URL of the parameters that the contract marks as assumed, in either filter style. */
export const assumedParametersOf = ({ assumed }: Operation, url: URL) =>
  [...url.searchParams.keys()].filter((name) =>
    assumed.includes(/^filter[[_]/.test(name) ? 'filter' : name),
  );

/** The same request with another address, and perhaps another body. */
export async function resend(request: Request, url: URL, json?: unknown) {
  const { method, headers } = request;
  if (method === 'GET') return new Request(url, { headers });
  const body = json === undefined ? await request.arrayBuffer() : JSON.stringify(json);
  return new Request(url, { method, headers, body });
}
