import { invalid } from '../../contract/refusal';
import type { AuditedWrite } from './audit';
import { hashOf } from './bytes';
import type { Call } from './call';

const HEADER = 'Idempotency-Key';
const KEYS_KEPT = 1000;

export const findKeyedWrite = ({ store, staff }: Call, key: string) =>
  store.all('keyedWrites').findLast((write) => write.key === key && write.staffId === staff?.id);

/** Runs a write unless its key has been used. Call it in the write's transaction. */
export async function onceForKey(
  { operation, request, input, call }: AuditedWrite,
  run: () => Promise<Response>,
) {
  const key = operation.takesKey && request.headers.get(HEADER);
  if (!key) return run();

  const hash = hashOf(JSON.stringify([operation.id, input]));
  const first = findKeyedWrite(call, key);
  if (first && first.request !== hash)
    throw invalid({ field: HEADER, message: 'was used for a different request' });
  if (first) {
    const headers = first.answer ? { 'Content-Type': 'application/json' } : undefined;
    return new Response(first.answer, { status: operation.success, headers });
  }

  const response = await run();
  const answer = (await response.clone().text()) || undefined;
  const kept = call.store.all('keyedWrites').slice(1 - KEYS_KEPT);
  const id = (kept.at(-1)?.id ?? 0) + 1;
  // Unlike `insert`, this stays out of the audit log.
  call.store.replaceAll('keyedWrites', [
    ...kept,
    { id, key, staffId: call.staff?.id, request: hash, answer },
  ]);
  return response;
}
