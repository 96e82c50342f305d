// Grades the ways in which an answer that the console can read differs from the contract.

import { isRecord } from '@/lib/objects';

import type { Operation } from '../../contract/operations';
import { type Schema, shapeOf } from '../../contract/schemas';
import { findViolations, type Violation } from '../../contract/violations';
import type { Exchange } from './exchange';
import type { Fault } from './outcomes';
import { rowsOf } from './pointers';

const schemaOf = ({ responses, success }: Operation): Schema | undefined =>
  responses[success]?.content?.['application/json']?.schema;

export function describeShape(operation: Operation) {
  const { items, required = [] } = shapeOf(schemaOf(operation) ?? {});
  const rows = rowShapeOf(operation).required ?? [];
  if (items || required.includes('pagination'))
    return `a list${rows.length > 0 ? ` of rows with ${rows.join(', ')}` : ''}`;
  return `an object${required.length > 0 ? ` with ${required.join(', ')}` : ''}`;
}

/** The shape of a list's row, or else of the whole answer. */
function rowShapeOf(operation: Operation) {
  const shape = shapeOf(schemaOf(operation) ?? {});
  const items = shape.items ?? shapeOf(shape.properties?.data ?? {}).items;
  return items ? shapeOf(items) : shape;
}

/** The rows of a list, or else the one record. */
export const recordsOf = ({ json }: Exchange) => rowsOf(json) ?? [json].filter(isRecord);

/** An adapter can help only if the records have an unknown field, which may be the missing one renamed. */
export function fixForAbsentField(exchange: Exchange) {
  const known = rowShapeOf(exchange.call.operation).properties ?? {};
  const names = recordsOf(exchange).flatMap((record) => Object.keys(record));
  return names.every((name) => name in known) ? 'server' : 'adapter';
}

/** What the contract says of the field at a JSON path. */
function fieldAt(operation: Operation, at: string) {
  let shape = shapeOf(schemaOf(operation) ?? {});
  let [isRequired, isAssumed] = [true, false];
  for (const step of at.match(/\[\d+\]|\.[^.[]+/g) ?? []) {
    const name = step.slice(1);
    const isItem = step.startsWith('[');
    isRequired = isItem || (shape.required?.includes(name) ?? false);
    isAssumed ||= shape['x-assumed']?.includes(name) ?? false;
    shape = shapeOf((isItem ? shape.items : shape.properties?.[name]) ?? {});
  }
  return { isRequired, isAssumed };
}

function costsNothing(operation: Operation, { at, expected, received }: Violation) {
  const { isRequired, isAssumed } = fieldAt(operation, at);
  const isAbsent = received === 'no such field' || expected.startsWith('the name');
  return (
    // The paging has checks of its own.
    at.startsWith('$.pagination') ||
    // The console displays an unknown enum value as it was sent.
    expected.startsWith('one of') ||
    (received === 'null' && !isRequired) ||
    (isAbsent && isAssumed)
  );
}

/** `$.data[3].lines[0].name` is `lines.name`, in whichever row and answer. */
export const fieldNameOf = (at: string) => at.replace(/\[\d+\]/g, '').replace(/^\$(\.data)?\./, '');

export function findShapeFaults(exchange: Exchange): Fault[] {
  const { call, json, isAdapted } = exchange;
  const { operation } = call;
  const asRead = { status: operation.success, contentType: 'application/json' };
  // The console displays no write's answer. If it needs one, reading it has already failed.
  const isShown = !operation.isWrite || operation.area === 'auth';
  const left =
    isShown && schemaOf(operation)
      ? findViolations(operation, { ...asRead, text: JSON.stringify(json) })
      : [];
  // Faults in the raw answer that the console's reading repaired. Not reported with an adapter.
  const mended = (isAdapted ? [] : findViolations(operation, exchange)).filter(
    ({ at }) => !left.some((fault) => fault.at === at),
  );
  const note = (violation: Violation): Fault => ({ ...violation, grade: 'note', fix: 'adapter' });
  const grade = (violation: Violation): Fault => {
    if (costsNothing(operation, violation)) return note(violation);
    const cause = `${operation.id} has no usable ${fieldNameOf(violation.at)}`;
    return { ...violation, grade: 'degrades', fix: 'adapter', cause };
  };
  // The `totalCount` check already reports a list without pagination.
  const isUnpaged = ({ at }: Violation) => operation.isPaged && /^\$(\.pagination)?$/.test(at);
  return [...mended.map(note), ...left.map(grade)].filter((fault) => !isUnpaged(fault));
}
