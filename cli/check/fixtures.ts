import { readFileSync } from 'node:fs';

import { parse } from 'yaml';
import { z } from 'zod';

import { isRecord } from '@/lib/objects';

import { operations } from '../../contract/operations';
import { shapeOf } from '../../contract/schemas';
import { findParameter } from './parameters';

/** `$name#/data/0/id` is a value in the answer to a lookup, or to an earlier write. */
export const REFERENCE = /^\$(\w+)#(\/.*)$/;

const values = z.record(z.string(), z.unknown()).default({});

const shapeSchema = z.strictObject({
  lookups: z
    .record(z.string(), z.strictObject({ operation: z.string(), parameters: values }))
    .default({}),
  writes: z.record(z.string(), z.strictObject({ parameters: values, body: values })).default({}),
});

export type Fixtures = z.output<typeof shapeSchema>;

export const NO_FIXTURES: Fixtures = { lookups: {}, writes: {} };

const textsIn = (value: unknown): string[] => {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value ? Object.values(value).flatMap(textsIn) : [];
};

/** Finds unknown names. A misspelled field would otherwise silently get the example's value. */
function* findMistakes({ lookups, writes }: Fixtures) {
  const entries = [
    ...Object.entries(lookups).map(([name, { operation: id, parameters }]) => ({
      place: `lookups.${name}`,
      id,
      isWrite: false,
      parameters,
      body: {},
    })),
    ...Object.entries(writes).map(([id, sent]) => ({
      place: `writes.${id}`,
      id,
      isWrite: true,
      ...sent,
    })),
  ];
  for (const { place, id, isWrite, parameters, body } of entries) {
    const operation = operations.find((known) => known.id === id && known.isWrite === isWrite);
    if (!operation) {
      yield `${place}: the contract has no ${isWrite ? 'write' : 'read'} "${id}".`;
      continue;
    }
    const fields = shapeOf(operation.bodySchema ?? operation.uploadSchema ?? {}).properties ?? {};
    for (const name of Object.keys(parameters)) {
      if (!operation.parameters.some((known) => known.name === name))
        yield `${place}: ${id} has no parameter "${name}".`;
    }
    const filters = shapeOf(findParameter(operation, 'filter')?.schema ?? {}).properties ?? {};
    for (const name of Object.keys(isRecord(parameters.filter) ? parameters.filter : {})) {
      if (!(name in filters)) yield `${place}: ${id} has no filter "${name}".`;
    }
    for (const name of Object.keys(body)) {
      if (!(name in fields)) yield `${place}: the body of ${id} has no field "${name}".`;
    }
    for (const text of textsIn([parameters, body])) {
      const source = REFERENCE.exec(text)?.[1];
      if (source && !(isWrite && source in lookups) && !(source in writes))
        yield `${place}: "${source}" is not a ${isWrite ? 'lookup or a ' : ''}write of this file.`;
    }
  }
}

export function readFixtures(file: string): Fixtures {
  const refuse = (...reasons: string[]) =>
    new Error(
      `Cannot use the fixtures in ${file}:${reasons.map((line) => `\n  ${line}`).join('')}`,
    );

  let content: unknown;
  try {
    content = parse(readFileSync(file, 'utf8'));
  } catch (error) {
    throw refuse(error instanceof Error ? error.message.replace(/:?\n[^]*/, '') : String(error));
  }
  const { data, error } = shapeSchema.safeParse(content);
  if (!data)
    throw refuse(
      ...error.issues.map(({ path, message }) => `${path.join('.') || 'The file'}: ${message}.`),
    );
  const mistakes = [...findMistakes(data)];
  if (mistakes.length > 0) throw refuse(...mistakes);
  return data;
}
