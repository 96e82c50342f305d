import { type Config, setConfig } from '@/lib/config';

import type { SavedMappings } from './csv/columns';
import { readStatement } from './read-statement';

export interface ReaderMessage {
  content: ArrayBuffer;
  saved: SavedMappings;
  config: Config;
}

self.addEventListener('message', ({ data }: MessageEvent<ReaderMessage>) => {
  setConfig(data.config);
  self.postMessage(readStatement(new Uint8Array(data.content), data.saved));
});
