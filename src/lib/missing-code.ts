import { hasUnsavedChanges } from './unsaved';

export const CODE_TIMEOUT_MS = 120_000;

/** The browser names no file, so this one's hashed name tells one release's failure from the next's. */
export class MissingWorkerError extends Error {
  override readonly message = `A worker of ${import.meta.url} did not load.`;
}

/** Each browser has its own message for a failed `import()`. */
export const isMissingCode = (error: unknown): error is Error =>
  error instanceof MissingWorkerError ||
  (error instanceof Error &&
    /dynamically imported module|module script failed/i.test(error.message));

/** A deploy removes the old chunks, so reload once to get the new file names. */
export function reloadOnceFor(error: unknown) {
  if (!isMissingCode(error) || hasUnsavedChanges() || !navigator.onLine) return;
  // The router reloads for its own pages under this key. Sharing it keeps the total at one.
  const key = `tanstack_router_reload:${error.message}`;
  try {
    if (sessionStorage.getItem(key)) return;
    sessionStorage.setItem(key, '1');
    window.location.reload();
  } catch {
    // With no way to count reloads, the error and its Retry stay.
  }
}
