import { setTimeout as sleep } from 'node:timers/promises';

import { isRecord } from '@/lib/objects';

import type { Operation } from '../../contract/operations';
import { whyNoAnswer } from '../services';
import type { PlainRequest } from './curl';
import { lossOf } from './grades';
import { failed } from './outcomes';
import type { Settings } from './settings';

const RATE_LIMIT_TRIES = 6;
const LONGEST_WAIT_MS = 120_000;

/** The server took the connection and dropped it, which is a fault of that one operation. */
const DROPPED = ['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET', 'UND_ERR_RES_CONTENT_LENGTH_MISMATCH'];

/** `Retry-After` is seconds or a date. Without it, the wait doubles. */
export function waitAfter(headers: Headers, tries: number) {
  const asked = headers.get('Retry-After') ?? '';
  const ms = /^[\d.]+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now();
  return Number.isNaN(ms) ? 500 * 2 ** tries : Math.max(ms, 0);
}

/** Sends requests with a timeout. A 429 holds back all of them, not only the one that got it. */
export function createTransport({ timeoutMs, onWait }: Settings) {
  let pause = Promise.resolve();

  async function sendOnce(operation: Operation, request: PlainRequest, curl: string) {
    const { method, url, headers, body } = request;
    const signal = AbortSignal.timeout(timeoutMs);
    let response: Response | undefined;
    try {
      response = await fetch(url, {
        method,
        headers,
        body: body instanceof FormData ? body : JSON.stringify(body),
        // A redirect could take the password to a host that nobody named.
        redirect: 'manual',
        signal,
      });
      return {
        status: response.status,
        headers: response.headers,
        contentType: response.headers.get('Content-Type') ?? '',
        text: await response.text(),
      };
    } catch (error) {
      const code = isRecord(error) && isRecord(error.cause) ? String(error.cause.code) : '';
      if (!response && !signal.aborted && !DROPPED.includes(code))
        throw new Error(`Cannot reach ${new URL(url).origin}: ${whyNoAnswer(error)}.`, {
          cause: error,
        });
      const expected = `an answer within ${timeoutMs} ms`;
      const received = signal.aborted
        ? 'none'
        : `${response ? 'an unreadable body' : 'a dropped connection'} (${whyNoAnswer(error)})`;
      const loss = lossOf(operation, 'does not always answer', 'server');
      throw failed({ curl }, { ...loss, at: 'status', expected, received });
    }
  }

  return async (operation: Operation, request: PlainRequest, curl: string) => {
    for (let tries = 1; ; tries += 1) {
      await pause;
      const answer = await sendOnce(operation, request, curl);
      if (answer.status !== 429) return answer;

      const ms = waitAfter(answer.headers, tries);
      if (tries === RATE_LIMIT_TRIES || ms > LONGEST_WAIT_MS) {
        throw new Error(
          `${new URL(request.url).origin} limits the rate of requests (429) for longer than a check can wait. Try later, or with a lower --concurrency.`,
        );
      }
      onWait?.(ms);
      pause = Promise.all([pause, sleep(ms)]).then(() => undefined);
    }
  };
}
