import { useEffect, useRef } from 'react';

/** Gives a signal for a piece of work. However its dialog goes, the work goes with it. */
export function useAbortOnUnmount() {
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);
  return () => (running.current = new AbortController()).signal;
}
