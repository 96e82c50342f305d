import * as z from 'zod/mini';

import { userStoredValue } from '@/session/user-storage';

const savedView = z.object({
  name: z.string(),
  /** Its filters, sort and columns, as the URL has them. */
  search: z.record(z.string(), z.string()),
});

export type SavedView = z.infer<typeof savedView>;

/** Each part falls back to its default separately, so one corrupt view does not lose the others. */
const preferences = z.object({
  columns: z.catch(z.optional(z.array(z.string())), undefined),
  views: z.catch(
    z.pipe(
      z.array(z.catch(z.nullable(savedView), null)),
      z.transform((views) => views.filter((view) => view !== null)),
    ),
    [],
  ),
});

export const listPreferences = (listId: string) =>
  userStoredValue(`list.${listId}`, preferences, { views: [] });
