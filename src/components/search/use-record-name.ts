import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';

import type { PickableSource } from './source';

/** The record's name, or its id while loading or after a failure. */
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
