import { setTimeout as sleep } from 'node:timers/promises';

import { isRecord } from '@/lib/objects';
import { waitAfter } from '@/lib/retry-after';

import type { Operation } from '../../contract/operations';
import { LARGEST_ANSWER_MB, readWithinLimit } from '../answer-limit';
import { type Service, serviceOf, whyNoAnswer } from '../services';
import type { PlainRequest } from './curl';
import { lossOf } from './grades';
import { failed } from './outcomes';
import type { Settings } from './settings';

const RATE_LIMIT_TRIES = 6;
const LONGEST_WAIT_MS = 120_000;

/** The server took the connection and dropped it. */
const DROPPED = ['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET', 'UND_ERR_RES_CONTENT_LENGTH_MISMATCH'];

const LONGEST_PROBE_MS = 10_000;
/** For a service that has no answered read to probe with. */
const MOST_SILENCES = 3;
/** Some reads may still work on a server that is stuck, as on a locked database. */
const MOST_TIMEOUTS = 8;

/** No answer came. The message says why, and reads after the server's address. */
class Silence extends Error {
  readonly isTimeout: boolean;

  constructor(message: string, isTimeout = false) {
    super(message);
    this.isTimeout = isTimeout;
  }
}

/**
 * Sends requests with a timeout. A 429 holds back all of them, not only the one that got it. One
 * operation's silence is a finding, and a whole server's ends the run.
 */
export function createTransport({ timeoutMs, onWait }: Settings) {
  const run = new AbortController();
  /** Each service's first read that worked. Sent again, it shows whether the service is alive. */
  const probes = new Map<Service, PlainRequest>();
  const silences = new Map<Service, number>();
  let [hasAnswered, timeouts] = [false, 0];
  let pause = Promise.resolve();

  /** Cancels the other requests, which then fail with the same error. */
  function endRun(message: string): never {
    run.abort(new Error(message));
    throw run.signal.reason;
  }

  async function fetchOnce({ method, url, headers, body }: PlainRequest, limitMs: number) {
    const timeout = AbortSignal.timeout(limitMs);
    let response: Response | undefined;
    try {
      response = await fetch(url, {
        method,
        headers,
        body: body instanceof FormData ? body : JSON.stringify(body),
        // A redirect could take the password to a host that nobody named.
        redirect: 'manual',
        signal: AbortSignal.any([timeout, run.signal]),
      });
      return { response, bytes: await readWithinLimit(response) };
    } catch (error) {
      run.signal.throwIfAborted();
      if (timeout.aborted) return new Silence(`gave no answer within ${limitMs} ms`, true);
      const code = isRecord(error) && isRecord(error.cause) ? String(error.cause.code) : '';
      const why = whyNoAnswer(error);
      if (DROPPED.includes(code)) return new Silence(`dropped the connection (${why})`);
      if (response) return new Silence(`sent an unreadable body (${why})`);
      return endRun(`Cannot reach ${new URL(url).origin}: ${why}.`);
    }
  }

  async function requireAlive(operation: Operation, { url }: PlainRequest, silence: Silence) {
    const service = serviceOf(operation);
    const cause = `${new URL(url).origin} ${silence.message} at ${operation.id}`;
    if (!hasAnswered) endRun(`${cause}.`);
    if (silence.isTimeout && ++timeouts === MOST_TIMEOUTS)
      endRun(`${cause}. The check stopped, because ${timeouts} requests have timed out.`);

    const count = (silences.get(service) ?? 0) + 1;
    silences.set(service, count);
    const probe = probes.get(service);
    const isDown = probe
      ? (await fetchOnce(probe, Math.min(timeoutMs, LONGEST_PROBE_MS))) instanceof Silence
      : count >= MOST_SILENCES;
    if (isDown) endRun(`${cause}. The check stopped, because other requests get no answer either.`);
  }

  async function sendOnce(operation: Operation, request: PlainRequest, curl: string) {
    const finding = (cause: string, expected: string, received: string) =>
      failed({ curl }, { ...lossOf(operation, cause, 'server'), at: 'status', expected, received });

    const result = await fetchOnce(request, timeoutMs);
    if (result instanceof Silence) {
      await requireAlive(operation, request, result);
      throw result.isTimeout
        ? finding('does not always answer', `an answer within ${timeoutMs} ms`, 'none')
        : finding('does not always answer', 'a whole answer', `none: it ${result.message}`);
    }

    const { response, bytes } = result;
    const service = serviceOf(operation);
    hasAnswered = true;
    silences.delete(service);
    if (!bytes)
      throw finding('answers with too much', `at most ${LARGEST_ANSWER_MB} MB`, 'a larger answer');
    if (response.ok && !operation.isWrite && request.method !== 'OPTIONS' && !probes.has(service))
      probes.set(service, request);
    return {
      status: response.status,
      headers: response.headers,
      contentType: response.headers.get('Content-Type') ?? '',
      text: new TextDecoder().decode(bytes),
    };
  }

  return async (operation: Operation, request: PlainRequest, curl: string) => {
    for (let tries = 1; ; tries += 1) {
      await pause;
      const answer = await sendOnce(operation, request, curl);
      if (answer.status !== 429) return answer;

      const ms = waitAfter(answer.headers, tries);
      if (tries === RATE_LIMIT_TRIES || ms > LONGEST_WAIT_MS)
        endRun(
          `${new URL(request.url).origin} limits the rate of requests (429) for longer than a check can wait. Try later, or with a lower --concurrency.`,
        );
      onWait?.(ms);
      // If the run ends meanwhile, the next request throws why.
      const waited = sleep(ms, undefined, { signal: run.signal }).catch(() => undefined);
      pause = Promise.all([pause, waited]).then(() => undefined);
    }
  };
}
