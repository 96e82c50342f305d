import { instantOf } from '@/lib/dates';
import { isRecord, mapValues } from '@/lib/objects';

import { SHAPES } from '../generated/operation-table';
import type { RecordShape, Shape } from '../operations';

const DECIMAL = /^-?\d+(\.\d+)?$/;
const LOCAL_TIME = /^\d{4}-\d\d-\d\d[ T]\d\d:\d\d(:\d\d(\.\d+)?)?$/;
/** Read as seconds, this timestamp would be three thousand years from now. */
const SURELY_MILLISECONDS = 1e11;

const BOOLEANS = new Map<unknown, boolean>([
  ...[1, '1', 'true'].map((spelling) => [spelling, true] as const),
  ...[0, '0', 'false'].map((spelling) => [spelling, false] as const),
]);

export const resolveShape = (shape: Shape) => (typeof shape === 'string' && SHAPES[shape]) || shape;

/** PHP writes an empty map as `[]`, and other servers write any empty thing as null. */
export const isEmpty = (value: unknown) =>
  value === null || (typeof value === 'object' && Object.keys(value).length === 0);

/** A time without a zone is in the configured one, not in the browser's. */
function readTime(value: unknown) {
  if (typeof value === 'number')
    return new Date(value < SURELY_MILLISECONDS ? value * 1000 : value).toJSON();
  const isLocal = typeof value === 'string' && LOCAL_TIME.test(value);
  return isLocal && !Number.isNaN(Date.parse(value)) ? instantOf(value).toISOString() : value;
}

function readScalar(kind: string, value: unknown) {
  if (kind === 'time') return readTime(value);
  if (kind === 'boolean') return BOOLEANS.get(value) ?? value;
  if (kind === 'string' && typeof value === 'number') return String(value);
  return kind === 'number' && typeof value === 'string' && DECIMAL.test(value)
    ? Number(value)
    : value;
}

function readRecord({ fields, required, aliases }: RecordShape, value: unknown): unknown {
  if (!isRecord(value)) {
    // A plain value in place of an object fills its only required field, such as a product's code.
    const [only = '', other] = required;
    const shape = fields[only];
    if (!shape || other) return value;
    const bare = readValue(shape, value);
    return fits(shape, bare) ? { [only]: bare } : value;
  }
  const record = { ...value };
  for (const [name, shape] of Object.entries(fields)) {
    const sent = name in value ? value[name] : value[aliases?.[name] ?? name];
    if (sent !== undefined) record[name] = readValue(shape, sent);
  }
  return record;
}

/**
 * Converts a value to the contract's form where that is unambiguous, and leaves the rest as sent.
 */
export function readValue(named: Shape, value: unknown): unknown {
  const shape = resolveShape(named);
  if (typeof shape === 'string') return readScalar(shape, value);
  if ('fields' in shape) return readRecord(shape, value);
  if (isEmpty(value)) return 'list' in shape ? [] : {};
  if ('list' in shape)
    return Array.isArray(value) ? value.map((item) => readValue(shape.list, item)) : value;
  return isRecord(value) ? mapValues(value, (item) => readValue(shape.map, item)) : value;
}

/**
 * Whether a value is the expected kind of thing. A record may lack a few fields, which show as
 * dashes, but not half of its required ones.
 */
export function fits(named: Shape, value: unknown): boolean {
  const shape = resolveShape(named);
  if (shape === 'any') return value !== undefined;
  if (typeof shape === 'string') return typeof value === (shape === 'time' ? 'string' : shape);
  // One malformed row must not fail the whole list.
  if ('list' in shape)
    return Array.isArray(value) && (isEmpty(value) || value.some((row) => fits(shape.list, row)));
  if (!isRecord(value)) return false;

  const isNullOr = (inner: Shape = 'any', item: unknown) => item === null || fits(inner, item);
  if ('map' in shape) return Object.values(value).every((item) => isNullOr(shape.map, item));
  const needed = shape.required.filter((name) => name !== 'id');
  const found = needed.filter((name) => isNullOr(shape.fields[name], value[name]));
  return needed.length === 0 || found.length * 2 > needed.length;
}
