// What the console must know of the contract at run time, which orval's client leaves out.

import type { Shape } from '@/api/operations';
import { mapValues } from '@/lib/objects';

import { type Operation, operations } from '../../contract/operations';
import { type Schema, shapeOf } from '../../contract/schemas';

/** The highest id that the contract allows, which no server is likely to have reached. */
const UNUSED_ID = 2_147_483_647;
const NONSENSE = 'zqxjzqxj';

/** The shapes of named schemas, which other shapes refer to by name. */
const shapes: Record<string, Shape> = {};

function describeValue(schema: Schema): Shape {
  const { name, type, format, items, properties, additionalProperties, ...rest } = shapeOf(schema);
  if (items) return { list: describeValue(items) };
  if (typeof additionalProperties === 'object') return { map: describeValue(additionalProperties) };
  if (properties) {
    const fields = mapValues(properties, describeValue);
    const record = { fields, required: rest.required ?? [], aliases: rest['x-aliases'] };
    if (name) shapes[name] = record;
    return name ?? record;
  }
  if (format === 'date-time') return 'time';
  const [kind] = [type].flat();
  if (kind === 'integer') return 'number';
  return kind === 'string' || kind === 'number' || kind === 'boolean' ? kind : 'any';
}

function describeOperation(operation: Operation) {
  const { id, area, method, path, origin, assumed, isWrite, responses, success } = operation;
  const answer = responses[success]?.content?.['application/json']?.schema;
  return {
    id,
    method,
    path,
    service: area === 'statistics' || area === 'translations' ? area : undefined,
    assumed: origin === 'assumed' ? 'call' : assumed.find((part) => part === 'path'),
    isWrite: isWrite || undefined,
    takesKey: operation.takesKey || undefined,
    namesRecord: '404' in responses || undefined,
    answer: answer && describeValue(answer),
    // An accepted write succeeds whatever its body, unless the caller needs the body, such as a token.
    needsAnswer: (success === 200 && ['GET', 'POST'].includes(method)) || undefined,
  };
}

/** The values that test whether a server applies a filter: its choices, or one that no row has. */
function describeValues(test: string | undefined, schema: Schema) {
  const { type, enum: choices, maxLength } = shapeOf(schema);
  if (type === 'boolean') return { choices: [true, false] };
  if (choices) return { choices };
  if (test === 'after') return { absentValue: '2099-01-01T00:00:00.000Z' };
  if (test === 'before') return { absentValue: '1971-01-01T00:00:00.000Z' };
  return { absentValue: type === 'integer' ? UNUSED_ID : NONSENSE.slice(0, maxLength) };
}

function describeListing({ listing, parameters }: Operation) {
  const find = (name: string) => parameters.find((parameter) => parameter.name === name);
  const nested = shapeOf(find('filter')?.schema ?? {}).properties ?? {};
  const filters = Object.entries(listing.filter).map(([key, rule]) => {
    const [test, field] = Object.entries(rule)[0] ?? [];
    const own = find(key);
    const values = describeValues(test, nested[key] ?? own?.schema ?? {});
    // A made-up id in place of a required one gets 404, which proves nothing.
    const probe = own?.required && !values.choices ? {} : values;
    return [key, { test, field, isParameter: own && true, ...probe }] as const;
  });
  return { ...listing, filter: Object.fromEntries(filters) };
}

const toModule = (...lines: string[]) =>
  ['// Generated from scripts/client/operation-tables.ts. Do not edit.', ...lines, ''].join('\n');

const described = JSON.stringify(operations.map(describeOperation));
const operationTable = toModule(
  "import type { Operation, Shape } from '../operations';",
  `export type OperationId = ${operations.map(({ id }) => `'${id}'`).join(' | ')};`,
  `export const OPERATIONS: Operation[] = ${described};`,
  `export const SHAPES: Partial<Record<string, Shape>> = ${JSON.stringify(shapes)};`,
);

const listings = operations
  .filter(({ isPaged }) => isPaged)
  .map((operation) => [operation.id, describeListing(operation)] as const);
const listingTable = toModule(
  "import type { Listing } from '../lists/criteria';",
  "import type { OperationId } from './operation-table';",
  `export const LISTINGS: Partial<Record<OperationId, Listing>> = ${JSON.stringify(Object.fromEntries(listings))};`,
);

export const TABLES = { 'operation-table.ts': operationTable, 'listing-table.ts': listingTable };
