import { MissingWorkerError, reloadOnceFor } from './missing-code';

/** Waits for a worker's one message. The caller terminates the worker. */
export function answerOf<Answer>(worker: Worker, signal: AbortSignal) {
  return new Promise<Answer>((resolve, reject) => {
    worker.addEventListener('message', ({ data }: MessageEvent<Answer>) => resolve(data));
    worker.addEventListener('error', ({ message }) => {
      // The event has a message if the script threw, and none if it did not load.
      const error = message ? new Error(message) : new MissingWorkerError();
      reloadOnceFor(error);
      reject(error);
    });
    signal.addEventListener('abort', () => reject(new Error('The work was cancelled.')));
  });
}
