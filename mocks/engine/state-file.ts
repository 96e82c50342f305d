import { existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { dirname } from 'node:path';

import { JSONFileSync } from 'lowdb/node';
import { z } from 'zod';

import { isRecord } from '@/lib/objects';

import type { Collections } from './records';

export const DEFAULT_STATE_FILE = '.validesk/state.json';

const VERSION = 1;

const isCollection = (value: unknown) =>
  Array.isArray(value) && value.every((record) => isRecord(record) && Number.isInteger(record.id));

const stateSchema = z.object({
  version: z.literal(VERSION, `its version is not ${VERSION}`),
  collections: z.custom<Partial<Collections>>(
    (value) => isRecord(value) && Object.values(value).every(isCollection),
    'its collections are not lists of records',
  ),
});

export function openStateFile(path: string, warn: (message: string) => void) {
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) {
    throw new Error(`The state file ${path} is not a file.`);
  }
  // The adapter writes a temporary file and renames it, so a crash never leaves half a file.
  const file = new JSONFileSync<unknown>(path);

  function setAside(reason: string) {
    let copy = 1;
    while (existsSync(`${path}.unreadable-${copy}`)) copy += 1;
    const aside = `${path}.unreadable-${copy}`;
    renameSync(path, aside);
    warn(`Cannot read ${path}: ${reason}. It is kept as ${aside}, and the sandbox starts afresh.`);
  }

  return {
    read(): Partial<Collections> {
      if (!existsSync(path)) return {};
      try {
        return stateSchema.parse(file.read()).collections;
      } catch (error) {
        setAside((error instanceof z.ZodError && error.issues[0]?.message) || String(error));
        return {};
      }
    },
    write: (collections: Partial<Collections>) => {
      mkdirSync(dirname(path), { recursive: true });
      file.write({ version: VERSION, collections });
    },
  };
}
