import { t } from 'i18next';

import { getLanguage } from '@/i18n/language';
import { getConfig } from '@/lib/config';

import type { ExportSource } from './export-source';
import type { Format, WriterMessage } from './writer.worker';

interface WriteOptions {
  format: Format;
  signal: AbortSignal;
  /** Receives the number of rows read, then `undefined` while the file is written. */
  onProgress: (rowsRead: number | undefined) => void;
}

/** Writes in a worker, which keeps the page responsive and loads the writers only now. */
export async function writeFile(
  { headers, pages }: ReturnType<ExportSource['read']>,
  { format, signal, onProgress }: WriteOptions,
) {
  const worker = new Worker(new URL('./writer.worker.ts', import.meta.url), { type: 'module' });
  const send = (message: WriterMessage) => worker.postMessage(message);
  const written = new Promise<Blob>((resolve, reject) => {
    worker.addEventListener('message', ({ data }: MessageEvent<Blob>) => resolve(data));
    worker.addEventListener('error', () => reject(new Error('The file writer failed.')));
    signal.addEventListener('abort', () => reject(new Error('The export was cancelled.')));
  });

  let hasEnded = false;
  async function feedWriter() {
    let rowsRead = 0;
    for await (const rows of pages) {
      if (hasEnded) return;
      send({ rows });
      onProgress((rowsRead += rows.length));
    }
    onProgress(undefined);
    send({
      format,
      headers: headers.map((header) => t(header)),
      language: getLanguage(),
      config: getConfig(),
    });
  }

  try {
    return (await Promise.all([written, feedWriter()]))[0];
  } finally {
    hasEnded = true;
    worker.terminate();
  }
}
