import { accessSync, constants, existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { dirname } from 'node:path';

import { JSONFileSync } from 'lowdb/node';
import lockfile from 'proper-lockfile';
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

/** A lock that its server has not renewed for this long is taken over. */
const STALE_LOCK_MS = 5000;

const unusable = (path: string, reason: unknown) =>
  new Error(
    `Cannot use the state file ${path}: ${reason instanceof Error ? reason.message : String(reason)}. Name another with --state, or run without one with --memory.`,
  );

/** Keeps other servers off the file until this process ends. It waits out a killed server's lock. */
export async function lockStateFile(path: string) {
  try {
    mkdirSync(dirname(path), { recursive: true });
    // A new file has no real path yet, and an existing one may be reached through a link.
    const options = { realpath: existsSync(path), stale: STALE_LOCK_MS, update: 1000 };
    const retries = { retries: (STALE_LOCK_MS + 1500) / 250, minTimeout: 250, factor: 1 };
    return await lockfile.lock(path, { ...options, retries });
  } catch (error) {
    const isTaken = isRecord(error) && error.code === 'ELOCKED';
    throw unusable(path, isTaken ? 'another server is using it' : error);
  }
}

export function openStateFile(path: string, warn: (message: string) => void) {
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false)
    throw unusable(path, 'it is not a file');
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
        // Only bad content is set aside. A file that cannot be opened may be perfectly good.
        if (!(error instanceof SyntaxError || error instanceof z.ZodError))
          throw unusable(path, error);
        setAside((error instanceof z.ZodError && error.issues[0]?.message) || String(error));
        return {};
      }
    },
    write: (collections: Partial<Collections>) => {
      try {
        mkdirSync(dirname(path), { recursive: true });
        // The rename would replace a read-only file.
        if (existsSync(path)) accessSync(path, constants.W_OK);
        file.write({ version: VERSION, collections });
      } catch (error) {
        throw unusable(path, error);
      }
    },
  };
}
