/** Remembers what was computed from a collection. A write replaces the collection, and so the result. */
export function derived<Source extends object, Result>(compute: (source: Source) => Result) {
  const results = new WeakMap<Source, Result>();
  return (source: Source) => {
    const result = results.get(source) ?? compute(source);
    results.set(source, result);
    return result;
  };
}

/** Makes a lookup of a collection's records by a key, which scans the collection only once. */
export function indexBy<Row, Key>(keyOf: (row: Row) => Key) {
  const indexOf = derived((rows: readonly Row[]) => {
    const index = new Map<Key, Row[]>();
    for (const row of rows) {
      const group = index.get(keyOf(row));
      if (group) group.push(row);
      else index.set(keyOf(row), [row]);
    }
    return index;
  });
  const none: readonly Row[] = [];
  return (rows: readonly Row[], key: Key): readonly Row[] => indexOf(rows).get(key) ?? none;
}
