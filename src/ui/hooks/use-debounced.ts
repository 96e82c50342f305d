import { useEffect, useState } from 'react';

export const SEARCH_DEBOUNCE_MS = 250;

/** The text, once typing has paused. */
export function useDebounced(text: string) {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), SEARCH_DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}
