import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';

import type { PickableSource } from './source';

/** The name of the record with this id. Until it is known, or if it cannot be, the id stands in. */
export function useRecordName(source: PickableSource, id: string) {
  const queryClient = useQueryClient();
  const [names, setNames] = useState<Partial<Record<string, string>>>({});
  useEffect(() => {
    if (!id) return;
    source.nameOf(queryClient, Number(id)).then(
      (name) => setNames((known) => ({ ...known, [id]: name })),
      () => undefined,
    );
  }, [id, queryClient, source]);
  return id && (names[id] ?? `#${id}`);
}
