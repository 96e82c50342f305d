import { isKeyOf } from '@/lib/objects';

import { type Area, collectionsOf } from './area';
import type { CollectionName, Collections } from './records';
import type { Dataset } from './scenarios';

/** Seeds the collections that `saved` lacks, from the ones that it has, so that they agree. */
export function seedCollections(
  areas: Area[],
  dataset: Dataset,
  now: Date,
  saved: Partial<Collections> = {},
) {
  const collections = collectionsOf(areas);
  const data = areas.reduce<Partial<Collections>>(
    (state, { migrate }) => migrate?.(state) ?? state,
    {
      sessions: [],
      keyedWrites: [],
      spentIds: [],
      ...saved,
    },
  );
  function all<Name extends CollectionName>(name: Name) {
    data[name] ??= collections[name]?.seed({ dataset, now, all });
    return data[name] ?? [];
  }

  for (const name of Object.keys(collections)) if (isKeyOf(collections, name)) all(name);
  return data;
}
