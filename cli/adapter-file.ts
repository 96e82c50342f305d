import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

import { type LoadedAdapter, readAdapter } from '@/api/adapter';

/** Imports an adapter module. The message of its error names the file, and what is wrong with it. */
export async function loadAdapterFile(file: string): Promise<LoadedAdapter> {
  if (!existsSync(file)) throw new Error(`The adapter ${file} does not exist.`);
  try {
    return readAdapter(await import(/* @vite-ignore */ pathToFileURL(file).href));
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new Error(`The adapter ${file} cannot be loaded. ${cause}`, { cause: error });
  }
}
