import type { FieldError, Problem } from '@/api/generated/model';

const TITLES: Partial<Record<number, string>> = {
  400: 'Bad Request',
  401: 'Unauthorized',
  403: 'Forbidden',
  404: 'Not Found',
  405: 'Method Not Allowed',
  409: 'Conflict',
  422: 'Unprocessable Entity',
  429: 'Too Many Requests',
  500: 'Internal Server Error',
  501: 'Not Implemented',
  502: 'Bad Gateway',
  503: 'Service Unavailable',
  504: 'Gateway Timeout',
};

/** Thrown while handling a request, to undo its writes and answer with problem details. */
export class Refusal extends Error {
  readonly problem: Problem;

  constructor(status: number, details: Pick<Problem, 'detail' | 'code' | 'errors'>) {
    super(details.detail);
    this.problem = { title: TITLES[status] ?? 'Error', status, ...details };
  }

  toResponse() {
    return new Response(JSON.stringify(this.problem), {
      status: this.problem.status,
      headers: { 'Content-Type': 'application/problem+json' },
    });
  }
}

export const unauthorized = (detail: string) => new Refusal(401, { detail });

export const notFound = (detail = 'There is no such record.') =>
  new Refusal(404, { code: 'not_found', detail });

export const conflict = (code: string, detail: string) => new Refusal(409, { code, detail });

export const invalid = (...errors: FieldError[]) =>
  new Refusal(422, {
    detail: errors.map(({ field, message }) => `${field || 'The body'} ${message}.`).join(' '),
    errors,
  });

/** Returns the record if it is in one of these states, and otherwise refuses with 409. */
export function requireState<Stateful extends { state: string }>(
  record: Stateful,
  allowed: Stateful['state'][],
) {
  if (!allowed.includes(record.state)) throw conflict('state_changed', `It is ${record.state}.`);
  return record;
}
