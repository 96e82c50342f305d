import { useEffect, useState } from 'react';

import { CODE_TIMEOUT_MS, isMissingCode } from '@/lib/missing-code';

class CodeTimeoutError extends Error {}

export const isCodeLoadError = (error: unknown) =>
  error instanceof CodeTimeoutError || isMissingCode(error);

/** For a loading indicator: throws to the nearest error boundary after the timeout. */
export function useCodeTimeout() {
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), CODE_TIMEOUT_MS);
    return () => clearTimeout(timer);
  }, []);
  if (isLate) throw new CodeTimeoutError(`Code did not load in ${CODE_TIMEOUT_MS} ms.`);
}
