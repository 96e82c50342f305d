import { type Config, setConfig } from '@/lib/config';

import type { Choices } from './csv/layout';
import { readStatement } from './read-statement';
import type { NamedFile } from './unpack';

export interface ReaderMessage {
  files: NamedFile[];
  choices: Choices;
  config: Config;
}

self.addEventListener('message', ({ data }: MessageEvent<ReaderMessage>) => {
  setConfig(data.config);
  readStatement(data.files, data.choices).then((reading) => self.postMessage(reading), reportError);
});
