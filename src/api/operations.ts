import { type OperationId, OPERATIONS } from './generated/operation-table';

export type { OperationId };

export interface RecordShape {
  fields: Record<string, Shape>;
  required: string[];
  /** Another name for a field, by the field. */
  aliases?: Partial<Record<string, string>>;
}

/** What a value should be. A text is `string`, `number`, `boolean`, `time`, `any`, or a key of `SHAPES`. */
export type Shape = string | { list: Shape } | { map: Shape } | RecordShape;

/** What the contract says of an operation. */
export interface Operation {
  id: OperationId;
  method: string;
  path: string;
  /** Left out for the API itself. */
  service?: 'statistics' | 'translations';
  /** What a server may not have: the whole call, or the path that was chosen for it. */
  assumed?: 'call' | 'path';
  isWrite?: true;
  /** Whether a 404 may mean that a record is missing. */
  namesRecord?: true;
  answer?: Shape;
  needsAnswer?: true;
}

export const isOperationId = (id: string): id is OperationId =>
  OPERATIONS.some((operation) => operation.id === id);

/** Whether `lacks` may hold this name: an operation's id, or a part of its list. */
export const isAbilityName = (name: string) =>
  isOperationId(name.replace(/\.(search|paging|(sort|filter)(\.\w+)?)$/, ''));

export function getOperation(id: OperationId) {
  const operation = OPERATIONS.find((candidate) => candidate.id === id);
  if (!operation) throw new Error(`The contract has no operation "${id}".`);
  return operation;
}

export const getsOneRecord = ({ id, path }: Operation) =>
  id.startsWith('get') && path.endsWith('/{id}');

/** The values of a path's `{parameters}`, if it fits this operation. */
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

/** The generated client names a call by its method and path. The table has fixed paths first. */
export function operationAt(method: string, path: string) {
  const operation = OPERATIONS.find((one) => one.method === method && matchPath(one, path));
  if (!operation) throw new Error(`The contract has no ${method} ${path}.`);
  return operation;
}
