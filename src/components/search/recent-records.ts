import { useMatch } from '@tanstack/react-router';
import { useEffect } from 'react';
import * as z from 'zod/mini';

import { toLocalPath } from '@/lib/urls';
import { userStoredValue } from '@/session/user-storage';

const KEPT = 8;

const recentRecord = z.object({
  /** Used to check that the user may still open the record. */
  route: z.string(),
  path: z.string().check(z.refine(toLocalPath)),
  title: z.string(),
  detail: z.optional(z.string()),
});

export const useRecentRecords = userStoredValue('recent', z.array(recentRecord), []);

/**
 * Adds the open record to the recent ones. A component, so that the write re-renders only itself.
 */
export function RememberVisit({ title, detail }: { title: string; detail?: string }) {
  const [, stored] = useRecentRecords();
  const { fullPath: route, pathname: path } = useMatch({ strict: false });
  useEffect(() => {
    const others = stored.get().filter((record) => record.path !== path);
    stored.set([{ route, path, title, detail }, ...others].slice(0, KEPT));
  }, [detail, path, route, stored, title]);
  return null;
}
