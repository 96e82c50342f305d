import { conflict } from '../../contract/refusal';
import { hashOf } from './bytes';

/** A hash of the content, so that no write can forget to change it and nothing more is stored. */
export const versionOf = (record: unknown) =>
  parseInt(hashOf(JSON.stringify(record)).slice(0, 8), 16) >>> 1;

/** Returns the input without its `version`. Refuses it if that is not the current record's. */
export function checkVersion<Input extends { version?: number }>(
  { version, ...input }: Input,
  current?: object,
) {
  if (current && version !== undefined && version !== versionOf(current))
    throw conflict('stale_version', 'The record has changed since it was read.');
  return input;
}
