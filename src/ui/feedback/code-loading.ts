import { useEffect, useState } from 'react';

import { hasUnsavedChanges } from '@/lib/unsaved';

const TIMEOUT_MS = 120_000;

class CodeTimeoutError extends Error {}

/** Each browser has its own message for a failed `import()`. */
const isMissingCode = (error: unknown): error is Error =>
  error instanceof Error && /dynamically imported module|module script failed/i.test(error.message);

export const isCodeLoadError = (error: unknown) =>
  error instanceof CodeTimeoutError || isMissingCode(error);

/** For a loading indicator: throws to the nearest error boundary after the timeout. */
export function useCodeTimeout() {
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), TIMEOUT_MS);
    return () => clearTimeout(timer);
  }, []);
  if (isLate) throw new CodeTimeoutError(`Code did not load in ${TIMEOUT_MS} ms.`);
}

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
