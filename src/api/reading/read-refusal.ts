import { Failure } from '@/lib/failure';

import { getsOneRecord, type Operation } from '../operations';

/** The messages that web frameworks give for an unknown route. */
const NO_ROUTE = /^Cannot [A-Z]+ \/|^No (route|static resource)|route .+ not (be )?found/i;

/** Whether the response proves that the server lacks the operation, so it can be remembered. */
export function provesLack(operation: Operation, { status, reason }: Failure) {
  if (status !== 404) return status === 405 || status === 501;
  if (!operation.namesRecord) return true;
  // A 404 for a record's own id may be a mistyped URL, so it proves nothing.
  return operation.assumed === 'call' && reason.code !== 'not_found' && !getsOneRecord(operation);
}

/** Tells a missing operation from a missing record. `body` is JSON, or else the answer's text. */
export function readRefusal(operation: Operation, status: number, body: unknown) {
  const refusal = new Failure('refused', status, body);
  const { code, message = '' } = refusal.reason;
  const isWebPage = typeof body === 'string' && body.trimStart().startsWith('<');
  const isUnknownPath =
    status === 404 &&
    code !== 'not_found' &&
    (operation.assumed !== undefined ||
      NO_ROUTE.test(isWebPage ? (/<pre>(.*)</.exec(body)?.[1] ?? '') : message) ||
      (isWebPage && !getsOneRecord(operation)));
  return isUnknownPath || provesLack(operation, refusal)
    ? new Failure('unsupported', status, body)
    : refusal;
}
