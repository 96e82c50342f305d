import { sleep } from '@/lib/browser';
import { Failure } from '@/lib/failure';
import { parseJson } from '@/lib/objects';

import type { Call } from '../exchange';
import type { WriteOutcome } from '../generated/model';
import { getOperation, type Operation } from '../operations';
import { readAnswer } from '../reading/read-answer';
import type { Authorize } from '../requests';
import { send } from '../send';
import { takeKey } from './idempotency';
import { type Finding, type Read, readBack } from './read-back';

/** The server may still be working on the write, or the connection may be coming back. */
const SECOND_LOOK_MS = 500;

/** Sends a write. If its answer does not come, asks the server what is so, and never sends it again. */
export async function sendWrite<Answer>(operation: Operation, call: Call, authorize: Authorize) {
  const keyed = operation.takesKey && takeKey(call);
  const read: Read = (id, pathValue, params) => {
    const url = getOperation(id).path.replace(/\{\w+\}/, encodeURIComponent(String(pathValue)));
    return send({ method: 'GET', url, params }, authorize);
  };

  async function look(): Promise<Finding> {
    if (!keyed) return readBack(operation, call, read);
    const { applied, answer = '' } = await read<WriteOutcome>('findWrite', '', { key: keyed.key });
    return { isApplied: applied, record: parseJson(answer) };
  }
  const tryLook = () => look().catch((): Finding => ({ isApplied: undefined }));

  async function recover(error: unknown) {
    if (!(error instanceof Failure && ['unconfirmed', 'diverted'].includes(error.kind)))
      throw error;
    let found = await tryLook();
    if (!found.isApplied) found = await sleep(SECOND_LOOK_MS).then(tryLook);

    // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- the reading holds it against the contract
    if (found.isApplied) return readAnswer(operation, found.record) as Answer;
    if (found.isApplied === undefined || error.kind === 'diverted') throw error;
    throw new Failure('unconfirmed', undefined, { code: 'not_applied_yet' });
  }

  const answer = await send<Answer>({ ...call, idempotencyKey: keyed?.key }, authorize).catch(
    recover,
  );
  keyed?.confirm();
  return answer;
}
