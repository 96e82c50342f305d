import { getConfig } from '@/lib/config';
import { answerOf } from '@/lib/workers';

import type { Choices } from './csv/layout';
import type { Reading } from './read-statement';
import type { ReaderMessage } from './reader.worker';
import { MOST_BYTES } from './statement';

const load = async (file: File) => ({
  name: file.name,
  bytes: new Uint8Array(await file.arrayBuffer()),
});

/** Reads in a worker, which keeps the page responsive and loads the parsers only now. */
export async function readFiles(
  files: File[],
  choices: Choices,
  signal: AbortSignal,
): Promise<Reading> {
  if (files.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES)
    return { refusal: { code: 'too_large' } };
  const message: ReaderMessage = {
    files: await Promise.all(files.map(load)),
    choices,
    config: getConfig(),
  };
  signal.throwIfAborted();

  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  try {
    worker.postMessage(message);
    return await answerOf<Reading>(worker, signal);
  } finally {
    worker.terminate();
  }
}
