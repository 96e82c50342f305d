import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

import type { Home } from './engine/home';
import { openStateFile } from './engine/state-file';

export const nodeHome = (
  stateFile?: string,
  warn: (message: string) => void = console.warn,
): Home => ({
  storage: stateFile ? openStateFile(stateFile, warn) : undefined,
  readFont: (name) =>
    readFile(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`)),
});
