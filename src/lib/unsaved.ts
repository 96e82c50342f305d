import { useCallback, useEffect, useId } from 'react';

import { observable } from './observable';

const holders = new Set<string>();
let isLeaving = false;

export const hasUnsavedChanges = () => holders.size > 0 && !isLeaving;

/** Follows `hasUnsavedChanges`, without the brief gaps of a render. */
export const isHoldingInput = observable(false);

const report = () =>
  queueMicrotask(() => {
    if (isHoldingInput.get() !== hasUnsavedChanges()) isHoldingInput.set(hasUnsavedChanges());
  });

/** Asks before leaving while `isDirty`. Returns a function that lifts the guard immediately. */
export function useUnsavedChanges(isDirty: boolean) {
  const id = useId();
  const release = useCallback(() => {
    if (holders.delete(id)) report();
  }, [id]);
  // No dependency list: React Hook Form mutates its state, so React can miss a change.
  useEffect(() => {
    if (!isDirty) return undefined;
    holders.add(id);
    report();
    return release;
  });
  return release;
}

/** Does a full page load without the unsaved-changes prompt, which clears everything in memory. */
export function restartAt(path: string) {
  if (isLeaving) return;
  isLeaving = true;
  // Hide the old page's data while the new one loads.
  document.body.hidden = true;
  window.location.replace(path);
}
