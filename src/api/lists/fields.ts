import { isRecord } from '@/lib/objects';

function follow(value: unknown, steps: string[]): unknown[] {
  const [step, ...rest] = steps;
  if (Array.isArray(value)) return value.flatMap((item) => follow(item, steps));
  if (step === undefined || value === null) return value === undefined ? [] : [value];
  return isRecord(value) ? follow(value[step], rest) : [];
}

/** The values at a path such as `customer.id`. A list on the way gives one for each item. */
export const valuesAt = (row: object, path: string) => follow(row, path.split('.'));

/** Whether the server sent the field at all. Null and an empty list count as sent. */
export const holds = (row: object, path: string) =>
  Reflect.get(row, path) !== undefined || valuesAt(row, path).length > 0;
