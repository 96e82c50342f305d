import { useEffect, useState } from 'react';

/** False until the component has been on screen. Effects alone can run before that, and delay it. */
export function useIsPainted() {
  const [isPainted, setIsPainted] = useState(false);
  useEffect(() => {
    const frame = requestAnimationFrame(() => setTimeout(setIsPainted, 0, true));
    return () => cancelAnimationFrame(frame);
  }, []);
  return isPainted;
}
