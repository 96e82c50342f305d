import { useEffect, useState } from 'react';

type Work<Value> = (signal: AbortSignal) => Promise<Value>;

interface Result<Value> {
  work: Work<Value>;
  attempt: number;
  value?: Value;
  error?: unknown;
}

/** Runs a task of several queries, and reruns it when `work` changes or `rerun` is called. */
export function useResult<Value>(work: Work<Value>) {
  const [attempt, setAttempt] = useState(0);
  const [result, setResult] = useState<Result<Value>>();

  useEffect(() => {
    const controller = new AbortController();
    const settle = (outcome: Pick<Result<Value>, 'value' | 'error'>) => {
      if (controller.signal.aborted) return;
      setResult((last) => ({
        work,
        attempt,
        value: last?.work === work ? last.value : undefined,
        ...outcome,
      }));
    };
    work(controller.signal).then(
      (value) => settle({ value }),
      (error: unknown) => settle({ error }),
    );
    return () => controller.abort();
  }, [work, attempt]);

  const own = result?.work === work ? result : undefined;
  const isRunning = own?.attempt !== attempt;
  return {
    /** The previous value is kept during a rerun, and if the rerun fails. */
    value: own?.value,
    error: isRunning ? undefined : own?.error,
    isRunning,
    rerun: () => setAttempt((last) => last + 1),
    change: (change: (value: Value) => Value) =>
      setResult((last) =>
        last?.value === undefined ? last : { ...last, value: change(last.value) },
      ),
  };
}
