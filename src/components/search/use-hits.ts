import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';

import { useDebounced } from '@/ui/hooks/use-debounced';

import type { Hit, Source } from './source';

interface Answer<Found> {
  search: string;
  hits: Found[];
  error?: unknown;
}

/**
 * Searches each source after a pause in typing, and returns results as they arrive. Results for
 * earlier text are dropped at once, so that nobody picks a stale one.
 */
export function useHits<Found extends Hit>(sources: Source<Found>[], text: string) {
  const queryClient = useQueryClient();
  const search = useDebounced(text);
  const [answers, setAnswers] = useState<Partial<Record<number, Answer<Found>>>>({});

  useEffect(() => {
    if (search !== text) return;
    let isCurrent = true;
    sources.forEach((source, index) => {
      const settle = (outcome: Omit<Answer<Found>, 'search'>) => {
        if (isCurrent) setAnswers((others) => ({ ...others, [index]: { search, ...outcome } }));
      };
      source.find(queryClient, search).then(
        (hits) => settle({ hits }),
        (error: unknown) => settle({ hits: [], error }),
      );
    });
    return () => void (isCurrent = false);
  }, [queryClient, search, sources, text]);

  return sources.map((_, index) => (answers[index]?.search === text ? answers[index] : undefined));
}
