import { t } from 'i18next';

import { getLanguage } from '@/i18n/language';
import { getConfig } from '@/lib/config';
import { answerOf } from '@/lib/workers';

import type { ExportSource } from './export-source';
import { isTooLongForXlsx } from './sheet';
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
  const written = answerOf<Blob>(worker, signal);

  let hasEnded = false;
  let textsCut = 0;
  async function feedWriter() {
    let rowsRead = 0;
    for await (const rows of pages) {
      if (hasEnded) return;
      send({ rows });
      if (format === 'xlsx') textsCut += rows.flat().filter(isTooLongForXlsx).length;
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
    const [file] = await Promise.all([written, feedWriter()]);
    return { file, textsCut };
  } finally {
    hasEnded = true;
    worker.terminate();
  }
}
