import { ConfigError } from '@/lib/config';

import { type OperationId, OPERATIONS } from './generated/operation-table';

export type { OperationId };

export interface RecordShape {
  fields: Record<string, Shape>;
  required: string[];
  /** Alternative field names, keyed by the contract's name. */
  aliases?: Partial<Record<string, string>>;
}

/**
 * A value's expected type. A string is `string`, `number`, `boolean`, `time`, `any`, or a key of
 * `SHAPES`.
 */
export type Shape = string | { list: Shape } | { map: Shape } | RecordShape;

export interface Operation {
  id: OperationId;
  method: string;
  path: string;
  /** Undefined for the main API. */
  service?: 'statistics' | 'translations';
  /** What is not known to exist on the real server: the whole operation, or only its path. */
  assumed?: 'call' | 'path';
  isWrite?: true;
  /** Whether it takes an `Idempotency-Key`. */
  takesKey?: true;
  /** Whether a 404 may mean that a record is missing. */
  namesRecord?: true;
  answer?: Shape;
  needsAnswer?: true;
}

export const isOperationId = (id: string): id is OperationId =>
  OPERATIONS.some((operation) => operation.id === id);

/** Throws unless each name in the config's `lacks` is an operation id, or a list feature under one. */
export function checkLacks(names: string[]) {
  const unknown = names.filter(
    (name) => !isOperationId(name.replace(/\.(search|paging|(sort|filter)(\.\w+)?)$/, '')),
  );
  if (unknown.length > 0) throw new ConfigError(unknown.map((name) => `lacks.${name}`));
}

export function getOperation(id: OperationId) {
  const operation = OPERATIONS.find((candidate) => candidate.id === id);
  if (!operation) throw new Error(`The contract has no operation "${id}".`);
  return operation;
}

/** Any write but signing in, whose only use is its answer. */
export const changesRecords = ({ isWrite, needsAnswer }: Operation) => isWrite && !needsAnswer;

export const getsOneRecord = ({ id, path }: Operation) =>
  id.startsWith('get') && path.endsWith('/{id}');

/** The values of the `{parameters}`, if the path matches this operation. */
export function matchPath({ path: template }: Operation, path: string) {
  const [names, segments] = [template.split('/'), path.split('/')];
  const fits = names.every((name, index) => name.startsWith('{') || name === segments[index]);
  if (!fits || names.length !== segments.length) return undefined;
  return Object.fromEntries(
    names.flatMap((name, index) =>
      name.startsWith('{') ? [[name.slice(1, -1), decodeURIComponent(segments[index] ?? '')]] : [],
    ),
  );
}

/**
 * Generated calls carry only a method and a path. The table lists literal paths before templates.
 */
export function operationAt(method: string, path: string) {
  const operation = OPERATIONS.find((one) => one.method === method && matchPath(one, path));
  if (!operation) throw new Error(`The contract has no ${method} ${path}.`);
  return operation;
}
