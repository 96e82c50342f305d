import { useMatch } from '@tanstack/react-router';
import { useEffect } from 'react';
import * as z from 'zod/mini';

import { toLocalPath } from '@/lib/urls';
import { userStoredValue } from '@/session/user-storage';

const KEPT = 8;

const recentRecord = z.object({
  /** The route decides whether its reader may still see it. */
  route: z.string(),
  path: z.string().check(z.refine(toLocalPath)),
  title: z.string(),
  detail: z.optional(z.string()),
});

export const useRecentRecords = userStoredValue('recent', z.array(recentRecord), []);

/** Puts the open record first among the recent ones. As a hook, its write would render the page again. */
export function RememberVisit({ title, detail }: { title: string; detail?: string }) {
  const [, stored] = useRecentRecords();
  const { fullPath: route, pathname: path } = useMatch({ strict: false });
  useEffect(() => {
    const others = stored.get().filter((record) => record.path !== path);
    stored.set([{ route, path, title, detail }, ...others].slice(0, KEPT));
  }, [detail, path, route, stored, title]);
  return null;
}
