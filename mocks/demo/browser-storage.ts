import { createStore, entries, get, setMany } from 'idb-keyval';

import { randomHex } from '../engine/bytes';
import type { Collections } from '../engine/records';

/** Every other key is a collection's name. This one's value changes with each save. */
const REVISION = '#revision';

const database = createStore('validesk-demo', 'collections');

/** The demo's data in IndexedDB. The sandbox writes to memory, and `save` makes that last. */
export async function openBrowserStorage() {
  const stored = await entries<string, unknown>(database);
  let revision = stored.find(([key]) => key === REVISION)?.[1];
  let saved: Partial<Collections> = Object.fromEntries(stored.filter(([key]) => key !== REVISION));
  let current = saved;

  return {
    read: () => current,
    write: (collections: Partial<Collections>) => void (current = collections),

    /** False once another tab has saved. */
    isCurrent: async () => (await get<unknown>(REVISION, database)) === revision,

    /** Saves all the collections that were replaced, or none. */
    async save() {
      const before = new Map<string, unknown>(Object.entries(saved));
      const changed = Object.entries(current).filter(([name, rows]) => before.get(name) !== rows);
      if (changed.length === 0) return;
      const next = randomHex(8);
      await setMany([...changed, [REVISION, next]], database);
      [saved, revision] = [current, next];
    },
  };
}
