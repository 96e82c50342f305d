/** Memoizes by the source's identity. A write replaces a collection, so no result goes stale. */
export function derived<Source extends object, Result>(compute: (source: Source) => Result) {
  const results = new WeakMap<Source, Result>();
  return (source: Source) => {
    const result = results.get(source) ?? compute(source);
    results.set(source, result);
    return result;
  };
}

export function groupBy<Row, Key>(rows: readonly Row[], keyOf: (row: Row) => Key) {
  const groups = new Map<Key, Row[]>();
  for (const row of rows) {
    const key = keyOf(row);
    const group = groups.get(key);
    if (group) group.push(row);
    else groups.set(key, [row]);
  }
  return groups;
}

/** Makes a lookup of records by a key. Without it, joining two collections takes quadratic time. */
export function indexBy<Row, Key>(keyOf: (row: Row) => Key) {
  const groupsOf = derived((rows: readonly Row[]) => groupBy(rows, keyOf));
  return (rows: readonly Row[], key: Key): readonly Row[] => groupsOf(rows).get(key) ?? [];
}
