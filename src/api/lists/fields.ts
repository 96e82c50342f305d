import { isRecord } from '@/lib/objects';

function follow(value: unknown, steps: string[], depth: number): unknown[] {
  if (Array.isArray(value)) {
    // `flatMap` takes several times as long.
    const found: unknown[] = [];
    for (const item of value) for (const one of follow(item, steps, depth)) found.push(one);
    return found;
  }
  const step = steps[depth];
  if (step === undefined || value === null) return value === undefined ? [] : [value];
  return isRecord(value) ? follow(value[step], steps, depth + 1) : [];
}

/** The sandbox reads one path in 200,000 rows, so it is split only once. */
const stepsByPath = new Map<string, string[]>();

/** The values at a path such as `customer.id`. A list on the way gives one for each item. */
export function valuesAt(row: object, path: string) {
  let steps = stepsByPath.get(path);
  if (!steps) stepsByPath.set(path, (steps = path.split('.')));
  return follow(row, steps, 0);
}

/** Whether the server sent the field at all. Null and an empty list count as sent. */
export const holds = (row: object, path: string) =>
  Reflect.get(row, path) !== undefined || valuesAt(row, path).length > 0;
