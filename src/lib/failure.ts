import { isRecord } from './objects';

/**
 * - `network`, `timeout`: no answer came.
 * - `unconfirmed`: a write's answer was lost, so it may have been applied.
 * - `diverted`: a write was answered with a redirect or a web page, as by a sign-in gateway.
 * - `unreadable`: the answer was a success, but not what was asked for.
 * - `incomplete`: the pages of a list do not add up to the whole of it.
 * - `unsupported`: the server lacks the operation, or a part of it that the console cannot make up for.
 * - `refused`: the server answered with an error status.
 * - `adapter`: the operator's adapter threw, or gave something unusable.
 */
export type FailureKind =
  | 'network'
  | 'timeout'
  | 'unconfirmed'
  | 'diverted'
  | 'unreadable'
  | 'incomplete'
  | 'unsupported'
  | 'refused'
  | 'adapter';

export interface Cause {
  /** The server's error code, for which the console may have a text. */
  code?: string;
  message?: string;
}

const LONGEST_MESSAGE = 300;

/** Joins a list of messages, and ignores an HTML error page. */
function textOf(value: unknown) {
  const parts: unknown[] = Array.isArray(value) ? value : [value];
  const text = parts.filter((part) => typeof part === 'string').join(' ');
  return /^\s*(<|$)/.test(text) ? undefined : text.trim().slice(0, LONGEST_MESSAGE);
}

/** A JSON Pointer, bare or as a URI fragment, as a field's path: `#/billing/city` is `billing.city`. */
function fieldAt(pointer = '') {
  const steps = (pointer.startsWith('#') ? percentDecode(pointer) : pointer).split('/').slice(1);
  return steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~')).join('.');
}

function percentDecode(text: string) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** `errors` is a list of `{ field, message }` or RFC 9457's `{ pointer, detail }`, or messages by field. */
function readFieldErrors(errors: unknown) {
  const list: unknown[] = Array.isArray(errors)
    ? errors
    : Object.entries(isRecord(errors) ? errors : {}).map(([field, message]) => ({
        field,
        message,
      }));
  return list.filter(isRecord).map((error) => ({
    field: textOf(error.field) ?? fieldAt(textOf(error.pointer)),
    code: textOf(error.code),
    message: textOf(error.message ?? error.detail),
  }));
}

/** Every failed call ends as one of these. */
export class Failure extends Error {
  readonly kind: FailureKind;
  readonly status: number | undefined;
  readonly reason: Cause;
  readonly fieldErrors: (Cause & { field: string })[];
  /** Set when a form or card shows this failure, so that no toast repeats it. */
  isShown = false;

  /** `body` should be problem details, but may be anything. */
  constructor(kind: FailureKind, status?: number, body?: unknown) {
    super([kind, status].join(' ').trim());
    const outer = isRecord(body) ? body : { detail: body };
    const problem = isRecord(outer.error) ? outer.error : outer;

    this.kind = kind;
    this.status = status;
    this.fieldErrors = readFieldErrors(problem.errors);
    this.reason = {
      code: textOf(problem.code),
      message: [problem.detail, problem.message, problem.error, problem.errors]
        .concat(this.fieldErrors[0]?.message, problem.title)
        .map(textOf)
        .find(Boolean),
    };
  }

  /** Whether the same call might work a moment later. */
  get isTransient() {
    return this.kind === 'network' || (this.kind === 'refused' && (this.status ?? 0) >= 500);
  }
}

/** An error raised by the console itself. Its message is shown to the user. */
export class Refused extends Error {}

export const hasStatus = (error: unknown, ...statuses: number[]) =>
  error instanceof Failure && statuses.includes(error.status ?? 0);

export const isUnconfirmed = (error: unknown) =>
  error instanceof Failure && error.kind === 'unconfirmed';

export const isUnsupported = (error: unknown) =>
  error instanceof Failure && error.kind === 'unsupported';

/** The server lacks the whole operation, not only a filter, a search or a sort of it. */
export const lacksOperation = (error: unknown) =>
  error instanceof Failure && isUnsupported(error) && !error.reason.code?.startsWith('cannot_');

/** The record is missing, as opposed to the operation. */
export const isNotFound = (error: unknown) => hasStatus(error, 404) && !isUnsupported(error);

/** Throws a readable error if the server sent the record without an id. */
export function requireId({ id }: { id?: number }) {
  if (id === undefined) throw new Failure('unsupported');
  return id;
}

export function markShown(error: unknown) {
  if (error instanceof Failure) error.isShown = true;
  else if (!(error instanceof Refused)) console.error(error);
}

/** A colleague saved the record after it was read. */
export const isStale = (error: unknown) =>
  error instanceof Failure && error.reason.code === 'stale_version';

/** How often to read and write a record that keeps going stale. */
export const MOST_TRIES = 4;

export async function repeatIfStale<Result>(
  readAndWrite: () => Promise<Result>,
  triesLeft = MOST_TRIES,
): Promise<Result> {
  try {
    return await readAndWrite();
  } catch (error) {
    if (!isStale(error) || triesLeft === 1) throw error;
    markShown(error);
    return repeatIfStale(readAndWrite, triesLeft - 1);
  }
}
