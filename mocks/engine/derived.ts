import { groupBy } from '@/lib/objects';

/** Memoizes by the source's identity. A write replaces a collection, so no result goes stale. */
export function derived<Source extends object, Result>(compute: (source: Source) => Result) {
  const results = new WeakMap<Source, Result>();
  return (source: Source) => {
    const result = results.get(source) ?? compute(source);
    results.set(source, result);
    return result;
  };
}

/** Makes a lookup of records by a key. Without it, joining two collections takes quadratic time. */
export function indexBy<Row, Key>(keyOf: (row: Row) => Key) {
  const groupsOf = derived((rows: readonly Row[]) => groupBy(rows, keyOf));
  return (rows: readonly Row[], key: Key): readonly Row[] => groupsOf(rows).get(key) ?? [];
}
