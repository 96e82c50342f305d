import type * as z from 'zod/mini';

import { type Observable, useObservable } from '@/lib/observable';
import { storedValue } from '@/lib/storage';

import { useCurrentUser } from './current-user';

/** Creates a hook for a stored value that is kept separately for each staff member. */
export function userStoredValue<Value>(
  name: string,
  schema: z.ZodMiniType<Value>,
  fallback: NoInfer<Value>,
) {
  const values = new Map<number, Observable<Value>>();
  function valueOf(userId: number) {
    const value = values.get(userId) ?? storedValue(`user.${userId}.${name}`, schema, fallback);
    values.set(userId, value);
    return value;
  }

  return function useUserValue() {
    const stored = valueOf(useCurrentUser().id);
    return [useObservable(stored), stored] as const;
  };
}
