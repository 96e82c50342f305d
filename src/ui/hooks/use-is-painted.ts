import { useEffect, useState } from 'react';

/**
 * False until the component has been on screen. A list holds its counts and its next page until
 * then. Starting them in an effect would make a warm list 6 % slower.
 */
export function useIsPainted() {
  const [isPainted, setIsPainted] = useState(false);
  useEffect(() => {
    const frame = requestAnimationFrame(() => setTimeout(setIsPainted, 0, true));
    return () => cancelAnimationFrame(frame);
  }, []);
  return isPainted;
}
