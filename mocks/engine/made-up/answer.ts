// The answer of an operation that has no handler yet.

import type { Operation } from '../../../contract/operations';
import { type Schema, shapeOf } from '../../../contract/schemas';
import type { Call } from '../call';
import { derived } from '../derived';
import { listRows } from '../listing';
import { answerSchemaOf } from '../personalities/messages';
import { makeRecord, makeValue, ROW_COUNT } from './values';

/** All of an area's operations start from one place, so a record's page agrees with its row. */
const placeOf = ({ area }: Operation, id: number) => ({ id, record: [], field: area });

const rowsOf = derived((operation: Operation) => {
  const { data = {} } = shapeOf(answerSchemaOf(operation) ?? {}).properties ?? {};
  return Array.from({ length: ROW_COUNT }, (_, index) => ({
    ...makeRecord(shapeOf(data).items ?? {}, placeOf(operation, index + 1)),
    id: index + 1,
  }));
});

/** The rows page, filter and sort as a real list's do, since the console checks for that. */
function makePage(operation: Operation, schema: Schema, call: Call) {
  // A filter or sort that names no field uses the row's id.
  const hidden = call.criteria.filter(({ fields }) => fields.length === 0);
  const page = listRows(call, rowsOf(operation), {
    where: ({ id }) =>
      hidden.every(
        ({ kind, choices, value }) =>
          kind !== 'filter' || value === (choices ? choices[id % choices.length] : id),
      ),
    sorts: Object.fromEntries(hidden.map(({ key }) => [key, ({ id }: { id: number }) => id])),
  });
  return { ...makeRecord(schema, placeOf(operation, 1)), ...page };
}

export function makeUpAnswer(operation: Operation, call: Call) {
  const schema = answerSchemaOf(operation);
  const status = operation.success;
  if (!schema) return new Response(null, { status });
  const answer = operation.isPaged
    ? makePage(operation, schema, call)
    : makeValue(schema, placeOf(operation, call.id || 1));
  return Response.json(answer, { status });
}
