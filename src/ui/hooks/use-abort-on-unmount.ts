import { useEffect, useRef } from 'react';

/** Returns a function that makes an abort signal. Unmounting aborts it. */
export function useAbortOnUnmount() {
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);
  return () => (running.current = new AbortController()).signal;
}
