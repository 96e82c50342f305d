import { useSyncExternalStore } from 'react';
import * as z from 'zod/mini';

import { getConfig } from '@/lib/config';
import { DAY_MS } from '@/lib/dates';
import { storedValue } from '@/lib/storage';

import { createAbilities } from './abilities';
import { type OperationId } from './operations';
import { getTokens } from './tokens';

const recordSchema = z.object({ scope: z.string(), since: z.number(), names: z.array(z.string()) });

/** Shared by all tabs. They expire after a day, so that a server upgrade gets noticed. */
function storedNames(key: string, scopeOf: () => unknown[]) {
  const stored = storedValue(key, z.nullable(recordSchema), null);
  function current() {
    const record = stored.get();
    const isValid =
      record?.scope === scopeOf().join() && Math.abs(Date.now() - record.since) < DAY_MS;
    return isValid ? record : { scope: scopeOf().join(), since: Date.now(), names: [] };
  }
  return {
    subscribe: stored.subscribe,
    get: () => current().names,
    set: (names: string[]) => stored.set(names.length > 0 ? { ...current(), names } : null),
  };
}

function server() {
  const { apiUrl, statisticsUrl, translationsUrl, filterStyle, adapter, serverVersion } =
    getConfig();
  return [apiUrl, statisticsUrl, translationsUrl, filterStyle, adapter, serverVersion];
}

export const foundLacking = storedNames('lacks', server);

/** Wrongly trusting a filter shows wrong rows, so this is reset at each sign-in. */
export const foundWorking = storedNames('works', () => [...server(), getTokens()?.session]);

/** What the server can do, from `lacks` in config.json and from its observed responses. */
export const abilities = createAbilities(() => getConfig().lacks, foundLacking, foundWorking);

export function onFirstLack(listener: () => void) {
  let wasDoubtful = abilities.isDoubtful();
  foundLacking.subscribe(() => {
    if (abilities.isDoubtful() && !wasDoubtful) listener();
    wasDoubtful = abilities.isDoubtful();
  });
}

/** Returns a function that is false for an operation or list feature that the server lacks. */
export function useServerHas() {
  useSyncExternalStore(foundLacking.subscribe, () => foundLacking.get().join());
  return (name: OperationId | `${OperationId}.${string}` | undefined) =>
    name === undefined || !abilities.lacks(name);
}
