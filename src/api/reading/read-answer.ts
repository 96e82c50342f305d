import { Failure } from '@/lib/failure';
import { isRecord, mapValues } from '@/lib/objects';

import type { Operation, RecordShape, Shape } from '../operations';
import { fits, isEmpty, readValue, resolveShape } from './read-value';

const isList = (shape: Shape | undefined) => typeof shape === 'object' && 'list' in shape;

/** A bare array is the rows, and paging may be missing. `lists/paging.ts` then works it out. */
function readPage({ fields }: RecordShape, body: unknown) {
  const page = isRecord(body) && !isEmpty(body) ? body : { data: body };
  const read = readValue({ fields, required: [] }, page);
  return isRecord(read) && fits(fields.data ?? 'any', read.data) ? read : undefined;
}

function readBody(named: Shape, body: unknown) {
  const shape = resolveShape(named);
  if (typeof shape === 'object' && 'fields' in shape) {
    if ('pagination' in shape.fields) return readPage(shape, body);
    // A chart without points is a record of empty lists.
    if (isEmpty(body) && Object.values(shape.fields).every(isList))
      return mapValues(shape.fields, () => []);
  }
  const { data, pagination }: Record<string, unknown> = isRecord(body) ? body : {};
  // The contract has no way to ask this operation for a second page.
  if (Array.isArray(data) && isRecord(pagination) && Number(pagination.totalCount) > data.length)
    throw new Failure('incomplete');
  return [data, body].map((part) => readValue(shape, part)).find((part) => fits(shape, part));
}

/**
 * Turns the body of a successful answer into what the contract promises, or fails. The console
 * and the checker both read through this. A body that is not JSON comes as `undefined`.
 */
export function readAnswer({ answer, needsAnswer }: Operation, body: unknown): unknown {
  const read = answer && readBody(answer, body);
  if (read === undefined && needsAnswer) throw new Failure('unreadable');
  return read ?? {};
}
