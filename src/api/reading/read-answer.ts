import { Failure } from '@/lib/failure';
import { isRecord, mapValues } from '@/lib/objects';

import { getsOneRecord, type Operation, type RecordShape, type Shape } from '../operations';
import { fits, isEmpty, readValue, resolveShape } from './read-value';

const isList = (shape: Shape | undefined) => typeof shape === 'object' && 'list' in shape;

/** Accepts a bare array of rows, and missing paging, which `lists/paging.ts` then works out. */
function readPage({ fields }: RecordShape, body: unknown) {
  const page = isRecord(body) && !isEmpty(body) ? body : { data: body };
  const read = readValue({ fields, required: [] }, page);
  return isRecord(read) && fits(fields.data ?? 'any', read.data) ? read : undefined;
}

function readBody(named: Shape, body: unknown, isFigures: boolean) {
  const shape = resolveShape(named);
  if (typeof shape === 'object' && 'fields' in shape) {
    if ('pagination' in shape.fields) return readPage(shape, body);
    // A server may send empty statistics as an empty map.
    if (isFigures && isEmpty(body))
      return mapValues(shape.fields, (field) => (isList(field) ? [] : {}));
  }
  const { data, pagination }: Record<string, unknown> = isRecord(body) ? body : {};
  // This operation has no paging parameters, so the remaining rows cannot be fetched.
  if (Array.isArray(data) && isRecord(pagination) && Number(pagination.totalCount) > data.length)
    throw new Failure('incomplete');
  return [data, body].map((part) => readValue(shape, part)).find((part) => fits(shape, part));
}

/**
 * Normalises a successful response body to the contract's shape, or throws. The console and the
 * checker both use it. A body that is not JSON is passed as `undefined`.
 */
export function readAnswer(operation: Operation, body: unknown): unknown {
  const { answer, needsAnswer, service } = operation;
  const read =
    answer && readBody(answer, body, service === 'statistics' && !getsOneRecord(operation));
  if (read === undefined && needsAnswer) throw new Failure('unreadable');
  return read ?? {};
}
