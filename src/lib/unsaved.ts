import { useCallback, useEffect, useId } from 'react';

const holders = new Set<string>();
let isLeaving = false;

export const hasUnsavedChanges = () => holders.size > 0 && !isLeaving;

/** Has the guard ask before this input is left behind. Returns a way to let go before a render. */
export function useUnsavedChanges(isDirty: boolean) {
  const id = useId();
  const release = useCallback(() => void holders.delete(id), [id]);
  // After every render: the form library changes its state in place, so React can miss the change.
  useEffect(() => {
    if (isDirty) holders.add(id);
    return release;
  });
  return release;
}

/** Loads a page afresh, without asking. Nothing held in memory survives. */
export function restartAt(path: string) {
  if (isLeaving) return;
  isLeaving = true;
  // What is on screen must not linger while the next page loads.
  document.body.hidden = true;
  window.location.replace(path);
}
