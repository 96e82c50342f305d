import { isRecord } from './objects';

/**
 * - `network`, `timeout`: no answer came.
 * - `unreadable`: the answer was a success, but not what was asked for.
 * - `unsupported`: the server lacks the operation.
 * - `refused`: the server answered with an error status.
 */
export type FailureKind = 'network' | 'timeout' | 'unreadable' | 'unsupported' | 'refused';

export interface Cause {
  /** The server's name for the cause, for which the console may have a text. */
  code?: string;
  /** The server's own words. */
  message?: string;
}

const textOf = (value: unknown) => (typeof value === 'string' && value ? value : undefined);

/** Every failed call ends as one of these. */
export class Failure extends Error {
  readonly kind: FailureKind;
  readonly status: number | undefined;
  readonly reason: Cause;
  readonly fieldErrors: (Cause & { field: string })[];
  /** Set by whatever shows this failure in place, so that no toast repeats it. */
  isShown = false;

  /** `body` should be problem details, but may be anything. */
  constructor(kind: FailureKind, status?: number, body?: unknown) {
    super([kind, status].join(' ').trim());
    const problem = isRecord(body) ? body : {};
    const errors: unknown[] = Array.isArray(problem.errors) ? problem.errors : [];

    this.kind = kind;
    this.status = status;
    this.reason = {
      code: textOf(problem.code),
      message: textOf(problem.detail) ?? textOf(problem.message),
    };
    this.fieldErrors = errors.filter(isRecord).map((error) => ({
      field: textOf(error.field) ?? '',
      code: textOf(error.code),
      message: textOf(error.message),
    }));
  }

  /** Whether the same call might work a moment later. */
  get isTransient() {
    return this.kind === 'network' || (this.kind === 'refused' && (this.status ?? 0) >= 500);
  }
}

/** Something that the console itself cannot do. Its message is a text for the user. */
export class Refused extends Error {}

export const hasStatus = (error: unknown, ...statuses: number[]) =>
  error instanceof Failure && statuses.includes(error.status ?? 0);

export const isUnsupported = (error: unknown) =>
  error instanceof Failure && error.kind === 'unsupported';

export function markShown(error: unknown) {
  if (error instanceof Failure) error.isShown = true;
  else if (!(error instanceof Refused)) console.error(error);
}
