import { getConfig } from '@/lib/config';

import type { SavedMappings } from './csv/columns';
import type { Reading } from './read-statement';
import type { ReaderMessage } from './reader.worker';
import { MOST_MEGABYTES } from './statement';

/** Reads in a worker, which keeps the page responsive and loads the parsers only now. */
export async function readFile(
  file: File,
  saved: SavedMappings,
  signal: AbortSignal,
): Promise<Reading> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) return { refusal: { code: 'too_large' } };
  const message: ReaderMessage = { content: await file.arrayBuffer(), saved, config: getConfig() };
  signal.throwIfAborted();

  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  try {
    return await new Promise((resolve, reject) => {
      worker.addEventListener('message', ({ data }: MessageEvent<Reading>) => resolve(data));
      worker.addEventListener('error', () => reject(new Error('The statement reader failed.')));
      signal.addEventListener('abort', () => reject(new Error('The reading was cancelled.')));
      worker.postMessage(message, [message.content]);
    });
  } finally {
    worker.terminate();
  }
}
