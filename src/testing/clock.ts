import { getActiveResourcesInfo } from 'node:process';
import { setImmediate as nextTurn } from 'node:timers/promises';

import { vi } from 'vitest';

/** Longer than the console's debounces and retry delay, and shorter than its briefest toast. */
const QUIET_MS = 600;
const STEP_MS = 50;

const running = new Set<Promise<unknown>>();
let started = 0;

/** Makes `settle` wait for this work. */
export function track<Result>(work: Promise<Result>) {
  started += 1;
  running.add(work);
  return work.finally(() => running.delete(work));
}

/** Waits for everything that needs no timer: requests, lazy imports and React's scheduler. */
export async function finishWork() {
  do {
    await Promise.allSettled(running);
    await vi.dynamicImportSettled();
    await nextTurn();
  } while (running.size > 0 || getActiveResourcesInfo().includes('Immediate'));
}

/**
 * Runs the fake clock until the console has made no request for a while. Every action ends with
 * this, so assertions need no polling and do not depend on the machine's speed.
 */
export async function settle() {
  for (let quietMs = 0, seen = started; quietMs < QUIET_MS; seen = started) {
    await vi.advanceTimersByTimeAsync(quietMs === 0 ? 1 : STEP_MS);
    await finishWork();
    quietMs = started === seen ? quietMs + STEP_MS : 0;
  }
}

/** Cancels every timer and keeps the time, which Vitest's `clearAllTimers` would rewind. */
export function cancelTimers() {
  const now = Date.now();
  vi.clearAllTimers();
  vi.advanceTimersByTime(now - Date.now());
}

/** Runs the clock for just this long, to see a state that `settle` would run past. */
export async function runClock(ms: number) {
  await vi.advanceTimersByTimeAsync(ms);
  await finishWork();
}

/** Skips ahead, firing the timers on the way, and then settles. */
export async function passTime(ms: number) {
  vi.advanceTimersByTime(ms);
  await settle();
}
