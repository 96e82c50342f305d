import { hasStatus } from '@/lib/failure';
import { isRecord } from '@/lib/objects';

import type { Abilities } from '../abilities';
import { type Criterion, type Paging, type Row, toQuery } from './criteria';

/** The contract's highest `limit`. */
export const LARGEST_PAGE = 1000;

/** A page as the server sent it. Any of its paging may be missing or wrong. */
export interface SentPage {
  rows: Row[];
  asked: Paging;
  pagination: Partial<Paging & { totalCount: number }>;
  /** The response's other fields, such as totals. */
  rest: Record<string, unknown>;
}

/** Thrown when a server limitation is discovered, to restart the request with that knowledge. */
export class Learned extends Error {}

export const isRefusal = (error: unknown) => hasStatus(error, 400, 422);

const numbersIn = (value: unknown) =>
  Object.fromEntries(
    Object.entries(isRecord(value) ? value : {}).flatMap(([name, number]) =>
      typeof number === 'number' ? [[name, number] as const] : [],
    ),
  );

/** Wraps one list operation together with what is known about the server's support for it. */
export function createSource(
  id: string,
  abilities: Abilities,
  call: (query: Record<string, unknown>) => Promise<unknown>,
  limits: Map<string, number>,
) {
  return {
    id,
    isDoubtful: abilities.isDoubtful,
    lacks: (part: string) => abilities.lacks(`${id}.${part}`),
    works: (part: string) => abilities.works(`${id}.${part}`),
    learnWorks: (part: string) => abilities.learnWorks(`${id}.${part}`),
    learnLacks(...parts: string[]) {
      for (const part of parts) abilities.learnLacks(`${id}.${part}`);
      return new Learned();
    },
    /**
     * Records the highest limit that the server accepts. 0 means that it takes no paging at all.
     */
    learnLimit(limit: number) {
      limits.set(id, limit);
      return new Learned();
    },
    largestLimit: () => limits.get(id) ?? LARGEST_PAGE,

    async ask(criteria: Criterion[], paging: Paging, largest?: number): Promise<SentPage> {
      const most = largest ?? this.largestLimit();
      const asked = { ...paging, limit: Math.min(paging.limit, most || Infinity) };
      const answer = await call({ ...(most > 0 && asked), ...toQuery(criteria) });
      const { data, pagination, ...rest }: Record<string, unknown> = isRecord(answer) ? answer : {};
      const rows = Array.isArray(data) ? data.filter(isRecord) : [];
      return { rows, asked, pagination: numbersIn(pagination), rest };
    },
  };
}

export type Source = ReturnType<typeof createSource>;
