import { Failure } from '@/lib/failure';
import { observable } from '@/lib/observable';
import { waitAfter } from '@/lib/retry-after';

import type { AdapterRequest } from './adapter-types';

const MOST_WAITS = 10;
const MOST_WAITING_MS = 120_000;
/** `Retry-After: 0`, or a date that a fast clock has passed, must not use up the tries at once. */
const SHORTEST_WAIT_MS = 1000;

interface Turn {
  service: AdapterRequest['service'];
  isWrite?: boolean;
  signal?: AbortSignal;
}

export const waitingRequests = observable<(Turn & { callOff: () => void })[]>([]);

/** Fails the waiting writes with a 429, so that none is sent later. */
export function callOffWaitingWrites() {
  for (const { isWrite, callOff } of waitingRequests.get()) if (isWrite) callOff();
}

/** When each service takes requests again, on the clock of `performance.now`. */
const reopensAt = new Map<Turn['service'], number>();

function wait(ms: number, turn: Turn) {
  return new Promise<void>((resolve, reject) => {
    const callOff = () => end(new Failure('refused', 429));
    const timer = setTimeout(() => end(), ms);
    function end(failure?: Failure) {
      clearTimeout(timer);
      turn.signal?.removeEventListener('abort', callOff);
      waitingRequests.set(waitingRequests.get().filter((other) => other.callOff !== callOff));
      if (failure) reject(failure);
      else resolve();
    }
    turn.signal?.addEventListener('abort', callOff);
    waitingRequests.set([...waitingRequests.get(), { ...turn, callOff }]);
    if (turn.signal?.aborted) callOff();
  });
}

/**
 * Sends a request, and again after each 429, which says that the server did nothing. The pause holds
 * back the service's other requests too.
 */
export async function withinRateLimit(request: () => Promise<Response>, turn: Turn) {
  const pauseLeft = () => Math.ceil((reopensAt.get(turn.service) ?? 0) - performance.now());

  for (let tries = 1, waitedMs = 0; ; tries += 1) {
    while (pauseLeft() > 0) await wait(pauseLeft(), turn);
    const response = await request();
    if (response.status !== 429) return response;

    const ms = Math.max(waitAfter(response.headers, tries), SHORTEST_WAIT_MS, pauseLeft());
    waitedMs += ms;
    if (tries > MOST_WAITS || waitedMs > MOST_WAITING_MS) return response;
    reopensAt.set(turn.service, performance.now() + ms);
  }
}
