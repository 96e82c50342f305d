// A switch makes one operation misbehave, so that a developer or a test can see a screen cope.

import { isRecord } from '@/lib/objects';

import type { Operation } from '../../contract/operations';
import { invalid, notFound, Refusal } from '../../contract/refusal';
import { type Schema, shapeOf } from '../../contract/schemas';
import { answerSchemaOf } from './personalities/messages';
import { wait } from './wait';

const SLOW_MS = 3000;

/** A number is the status of a refusal. */
export type Switch = 'normal' | 'slow' | 'empty' | 'lost' | 'lacking' | number;

/** What `/__sandbox` offers. A test may also name any other status. */
export const SWITCHES: Switch[] = [
  'normal',
  'slow',
  'empty',
  403,
  404,
  422,
  500,
  'lost',
  'lacking',
];

/** The status with which a switch refuses, if it does. */
export const statusOf = (position: Switch | undefined) =>
  position === 'lacking' ? 501 : typeof position === 'number' ? position : undefined;

function refusalFor({ id, bodySchema, uploadSchema, parameters }: Operation, status: number) {
  const detail = `The sandbox's switch for ${id} is on.`;
  if (status === 404) return notFound(detail);
  if (status !== 422) return new Refusal(status, { detail });

  const fields = Object.keys(shapeOf(bodySchema ?? uploadSchema ?? {}).properties ?? {});
  // Staff type no id or version, so an error on one would show on no field.
  const field =
    fields.find((name) => !/^(id|hash|version)$|Ids?$/.test(name)) ??
    fields[0] ??
    parameters[0]?.name;
  const message = "is refused by the sandbox's switch";
  return field ? invalid({ field, message }) : new Refusal(status, { detail });
}

/** The same answer with its lists, maps and counts emptied, as far as the contract allows. */
function emptied(schema: Schema, value: unknown): unknown {
  const { properties, minItems = 0 } = shapeOf(schema);
  if (Array.isArray(value)) return value.slice(0, minItems);
  if (!isRecord(value)) return value;
  const fields = Object.entries(properties ?? {}).map(([name, inner]) => [
    name,
    ['count', 'totalCount'].includes(name) ? 0 : emptied(inner, value[name]),
  ]);
  return Object.fromEntries(fields);
}

/** A refusal comes before the operation runs, so it changes nothing. A lost answer comes after. */
export async function answerSwitched(
  operation: Operation,
  position: Switch,
  answer: () => Promise<Response>,
) {
  const status = statusOf(position);
  if (status) return refusalFor(operation, status).toResponse();
  if (position === 'slow') await wait(SLOW_MS);

  const response = await answer();
  if (position === 'lost') return Response.error();
  const schema = answerSchemaOf(operation);
  if (position !== 'empty' || !schema || !response.ok) return response;
  return Response.json(emptied(schema, await response.json()), { status: response.status });
}
