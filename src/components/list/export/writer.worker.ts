import { type Config, setConfig } from '@/lib/config';

import { writeCsv } from './csv';
import type { CellValue, Sheet } from './sheet';
import { writeXlsx } from './xlsx';

export type Format = 'xlsx' | 'csv';

/** Rows arrive in batches, because posting them all at once would block the main thread. */
export type WriterMessage =
  { rows: CellValue[][] } | (Omit<Sheet, 'rows'> & { format: Format; config: Config });

const rows: CellValue[][] = [];

async function write({ format, config, ...sheet }: Exclude<WriterMessage, { rows: unknown }>) {
  setConfig(config);
  return format === 'csv' ? writeCsv({ ...sheet, rows }) : await writeXlsx({ ...sheet, rows });
}

self.addEventListener('message', ({ data }: MessageEvent<WriterMessage>) => {
  if ('rows' in data) rows.push(...data.rows);
  else write(data).then((file) => self.postMessage(file), reportError);
});
