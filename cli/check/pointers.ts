import { isRecord } from '@/lib/objects';

/** Follows a JSON pointer, such as `/data/0/id`. */
export const valueAt = (json: unknown, pointer: string) =>
  pointer
    .split('/')
    .slice(1)
    .reduce<unknown>((value, step) => {
      if (Array.isArray(value)) return value[Number(step)];
      return isRecord(value) ? value[step] : undefined;
    }, json);

/** The rows of a page or of a whole list. Any other answer has none. */
export function rowsOf(json: unknown) {
  const rows = isRecord(json) ? json.data : json;
  return Array.isArray(rows) ? rows.filter(isRecord) : undefined;
}
