import type { CollectionName } from './records';
import type { Store } from './store';

interface Identified {
  id: number;
}

/** Remembers what was computed from a collection. A write replaces the collection, and so the result. */
export function derived<Source extends object, Result>(compute: (source: Source) => Result) {
  const results = new WeakMap<Source, Result>();
  return (source: Source) => {
    const result = results.get(source) ?? compute(source);
    results.set(source, result);
    return result;
  };
}

/** The same for what draws on several collections: it is computed anew when one of them changes. */
export function derivedFrom<Result>(names: CollectionName[], compute: (store: Store) => Result) {
  const known = new WeakMap<Store, { sources: object[]; result: Result }>();
  return (store: Store) => {
    const sources = names.map((name) => store.all(name));
    const last = known.get(store);
    if (last?.sources.every((source, index) => source === sources[index])) return last.result;
    const result = compute(store);
    known.set(store, { sources, result });
    return result;
  };
}

/**
 * Makes a function that gives a row's place in `rows`, or -1. Collections are in the order of their
 * ids, so one walk serves all the rows of another. Asked in any other order, it misses some.
 */
function walk<Row extends Identified>(rows: readonly Row[]) {
  let place = 0;
  return (row: Row) => {
    while (rows[place] !== row && (rows[place]?.id ?? Infinity) < row.id) place += 1;
    return rows[place] === row ? place++ : -1;
  };
}

function missingFrom<Row extends Identified>(rows: readonly Row[], others: readonly Row[]) {
  const placeOf = walk(rows);
  return others.filter((row) => placeOf(row) < 0);
}

/** Maps a collection, and after a write computes only the rows that it changed. */
export function mapOnce<Result>() {
  let known: readonly Identified[] = [];
  let results: readonly Result[] = [];
  return <Row extends Identified>(rows: readonly Row[], compute: (row: Row) => Result) => {
    if (rows === known) return results;
    const placeOf = walk(known);
    results = rows.map((row) => {
      const place = placeOf(row);
      return (place < 0 ? undefined : results[place]) ?? compute(row);
    });
    known = rows;
    return results;
  };
}

/** With more changed rows than this, an index is built anew. */
const MOST_PATCHES = 100;

/** Makes a lookup of a collection's records by a key. A write redoes only the keys it touched. */
export function indexBy<Row extends Identified, Key>(keyOf: (row: Row) => Key) {
  const none: readonly Row[] = [];
  const groups = new Map<Key, Row[]>();
  let known = none;

  function build(rows: readonly Row[]) {
    groups.clear();
    for (const row of rows) {
      const group = groups.get(keyOf(row));
      if (group) group.push(row);
      else groups.set(keyOf(row), [row]);
    }
  }

  function patch(gone: Row[], added: Row[]) {
    for (const key of new Set([...gone, ...added].map(keyOf))) {
      const kept = groups.get(key)?.filter((row) => !gone.includes(row)) ?? [];
      const group = [...kept, ...added.filter((row) => keyOf(row) === key)];
      groups.set(
        key,
        group.sort((a, b) => a.id - b.id),
      );
    }
  }

  function catchUp(rows: readonly Row[]) {
    const [gone, added] = [missingFrom(rows, known), missingFrom(known, rows)];
    if (gone.length + added.length > MOST_PATCHES) build(rows);
    else patch(gone, added);
    known = rows;
  }

  return (rows: readonly Row[], key: Key) => {
    if (rows !== known) catchUp(rows);
    return groups.get(key) ?? none;
  };
}
