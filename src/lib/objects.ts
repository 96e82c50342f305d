/** Whether a value from outside, such as an enum on the wire, is one of a table's keys. */
export const isKeyOf = <Table extends object>(table: Table, key: unknown): key is keyof Table =>
  typeof key === 'string' && Object.hasOwn(table, key);

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function mapValues<Key extends string, Value, Result>(
  table: Record<Key, Value>,
  change: (value: Value) => Result,
): Record<Key, Result>;
export function mapValues<Value, Result>(
  table: Record<string, Value>,
  change: (value: Value) => Result,
) {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value)]));
}

/** Returns `undefined` for invalid JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A row's identity: its id, or its content for a log entry that has none. */
export const keyOf = (row: { id?: unknown }) => JSON.stringify(row.id ?? row);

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
