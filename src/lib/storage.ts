import * as z from 'zod/mini';

import { type Observable, observable } from './observable';

const VERSION = 1;

/**
 * A localStorage value that is kept in step across tabs. Corrupt data reads as the fallback. If
 * storage is blocked, the value is kept in memory.
 */
export function storedValue<Value>(
  name: string,
  schema: z.ZodMiniType<Value>,
  fallback: NoInfer<Value>,
): Observable<Value> {
  const key = `validesk.${name}`;
  const envelope = z.object({ version: z.literal(VERSION), value: z.unknown() });

  function read() {
    try {
      const text = localStorage.getItem(key);
      return text === null ? fallback : schema.parse(envelope.parse(JSON.parse(text)).value);
    } catch (error) {
      console.warn(`Cannot read ${key} from storage.`, error);
      return fallback;
    }
  }

  function write(value: Value) {
    try {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify({ version: VERSION, value }));
    } catch (error) {
      console.warn(`Cannot write ${key} to storage.`, error);
    }
  }

  const current = observable(read());
  window.addEventListener('storage', (event) => {
    if (event.key === key || event.key === null) current.set(read());
  });

  return {
    ...current,
    set(value) {
      write(value);
      current.set(value);
    },
  };
}
