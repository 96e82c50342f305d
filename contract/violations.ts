import type { ErrorObject } from 'ajv';

import { isRecord, parseJson } from '@/lib/objects';

import type { Operation } from './operations';
import { createValidator, type Schema, shapeOf } from './schemas';

/** One way in which an answer breaks the contract. */
export interface Violation {
  /** A JSON path, or the part of the answer that is not its body. */
  at: string;
  expected: string;
  received: string;
}

export interface Answer {
  status: number;
  contentType: string;
  text: string;
}

export const SECRET_NAME = /password|token/i;

export const secretsIn = (body: unknown) =>
  Object.entries(isRecord(body) ? body : {}).flatMap(([name, value]) =>
    SECRET_NAME.test(name) && typeof value === 'string' && value ? value : [],
  );

export const describeViolation = ({ at, expected, received }: Violation) =>
  `${at}: expected ${expected}, received ${received}`;

/** Writes a value for a message, without the passwords and tokens in it. */
export function quote(value: unknown) {
  const mask = (key: string, inner: unknown) => (SECRET_NAME.test(key) ? '***' : inner);
  return value === undefined ? 'nothing' : JSON.stringify(value, mask);
}

/** An answer's body, for a message. */
export function quoteBody({ responses, success }: Operation, { status, text }: Answer) {
  if (!text) return 'no body';
  const fields =
    shapeOf(responses[success]?.content?.['application/json']?.schema ?? {}).properties ?? {};
  // An answer that should hold a token may hold it under any name, or as bare text.
  const mayHoldToken = status < 300 && Object.keys(fields).some((name) => SECRET_NAME.test(name));
  return mayHoldToken ? `a body of ${text.length} characters` : quote(parseJson(text) ?? text);
}

const toJsonPath = (pointer: string) =>
  `$${pointer.replace(/\/(\d+)(?=\/|$)/g, '[$1]').replaceAll('/', '.')}`;

function expectationOf({ keyword, schema, message = keyword }: ErrorObject) {
  if (keyword === 'type') return [schema].flat().join(' or ');
  if (keyword === 'format') return `the format ${String(schema)}`;
  if (keyword === 'enum') return `one of ${[schema].flat().join(', ')}`;
  return `a value that ${message}`;
}

function toViolation(error: ErrorObject): Violation {
  const at = toJsonPath(error.instancePath);
  if (error.keyword === 'required') {
    const field = String(error.params.missingProperty);
    return { at: `${at}.${field}`, expected: 'a value', received: 'no such field' };
  }
  const received = SECRET_NAME.test(at) && error.data ? '***' : quote(error.data);
  return { at, expected: expectationOf(error), received };
}

const checkBody = createValidator(toViolation, { verbose: true });

const bareName = (name: string) => name.replace(/[_-]/g, '').toLowerCase();

/** Finds optional fields in another spelling, such as `due_at` for `dueAt`, which a schema accepts. */
function findRespelled(schema: Schema, value: unknown, at: string): Violation[] {
  const { items, properties = {} } = shapeOf(schema);
  if (items && Array.isArray(value))
    return value.flatMap((item, index) => findRespelled(items, item, `${at}[${index}]`));
  if (!isRecord(value)) return [];

  return Object.entries(properties).flatMap(([name, inner]) => {
    if (name in value) return findRespelled(inner, value[name], `${at}.${name}`);
    const twin = Object.keys(value).find((key) => bareName(key) === bareName(name));
    if (!twin) return [];
    return { at: `${at}.${name}`, expected: `the name "${name}"`, received: quote(twin) };
  });
}

/** Lists the ways in which an answer breaks the contract. */
export function findViolations(operation: Operation, answer: Answer): Violation[] {
  const { responses } = operation;
  const response = responses[answer.status] ?? (answer.status >= 400 && responses.default);
  if (!response)
    return [{ at: 'status', expected: `${operation.success}`, received: `${answer.status}` }];
  if (!response.content)
    return answer.text
      ? [{ at: '$', expected: 'no body', received: quoteBody(operation, answer) }]
      : [];

  const type = answer.contentType.replace(/\s*;.*/, '').toLowerCase();
  const schema = response.content[type]?.schema;
  if (!schema) {
    const expected = Object.keys(response.content).join(' or ');
    return [
      {
        at: 'Content-Type',
        expected,
        received: `${type || 'none'}: ${quoteBody(operation, answer)}`,
      },
    ];
  }

  const body = parseJson(answer.text);
  if (body === undefined)
    return [{ at: '$', expected: 'JSON', received: quoteBody(operation, answer) }];
  const respelled = findRespelled(schema, body, '$');
  const isNew = ({ at }: Violation) => !respelled.some((known) => known.at === at);
  const faults = checkBody(schema, body)
    .filter(isNew)
    .map((fault) =>
      fault.at === '$' ? { ...fault, received: quoteBody(operation, answer) } : fault,
    );
  return [...respelled, ...faults];
}

/** A key for a violation that ignores array indexes. */
export const kindOf = ({ at, expected }: Violation) =>
  [at.replace(/\[\d+\]/g, '[]'), expected].join();

/** Merges the same violation in several rows into one, with a count. */
export function mergeRows<Fault extends Violation>(violations: Fault[]) {
  const byKind = new Map<string, Fault & { count: number }>();
  for (const violation of violations) {
    const kind = kindOf(violation);
    const first = byKind.get(kind) ?? { ...violation, count: 0 };
    byKind.set(kind, { ...first, count: first.count + 1 });
  }
  return [...byKind.values()];
}
