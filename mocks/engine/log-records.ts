import { z } from 'zod';

import type { LogRecord } from '@/api/generated/model';
import { isKeyOf } from '@/lib/objects';

import { collectionsOf } from './area';
import type { Call } from './call';
import type { Change, CollectionName } from './records';

const text = z.string().optional();

/** The fields from which the log takes a record's name. */
const namingFields = z.object({
  name: text,
  surname: text,
  firstname: text,
  lastname: text,
  number: text,
  subject: text,
  email: text,
  key: text,
  code: text,
});

function toLogRecord({ areas }: Call, collection: CollectionName, id: number, record: object = {}) {
  const type = collectionsOf(areas)[collection]?.loggedAs;
  if (!type) return undefined;
  const { name, surname, firstname, lastname, number, subject, key, code, email } =
    namingFields.parse(record);
  const fullName = [name, surname, firstname, lastname].filter(Boolean).join(' ');
  return {
    type,
    id,
    name: [fullName, number, subject, key, code, email].find(Boolean) ?? `#${id}`,
  };
}

/** The records that a changed record is a part of, by its collection's `loggedUnder`. */
function parentsOf(call: Call, { collection, before, after }: Change) {
  const fields = Object.entries(collectionsOf(call.areas)[collection]?.loggedUnder ?? {});
  return fields.flatMap(([field, parent]) => {
    const id: unknown = Reflect.get(after ?? before ?? {}, field);
    if (typeof id !== 'number') return [];
    return toLogRecord(call, parent, id, call.store.find(parent, id)) ?? [];
  });
}

/** The record that a change is logged under: the changed one, or else its first parent. */
export const recordOf = (call: Call, change: Change): LogRecord | undefined =>
  toLogRecord(call, change.collection, change.id, change.after ?? change.before) ??
  parentsOf(call, change)[0];

/** Names a change in the log. A price, for example, is named by its product and its level. */
export function nameChange(call: Call, change: Change) {
  const others = parentsOf(call, change)
    .slice(1)
    .filter((parent) => !isDeleted(call, parent));
  return [recordOf(call, change), ...others].map((record) => record?.name).join(' · ') || undefined;
}

export function isDeleted({ areas, store }: Call, { type, id }: LogRecord) {
  const collections = collectionsOf(areas);
  const name = Object.entries(collections).find(([, { loggedAs }]) => loggedAs === type)?.[0];
  return isKeyOf(collections, name) && !store.find(name, id);
}
