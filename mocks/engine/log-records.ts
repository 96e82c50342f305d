import { z } from 'zod';

import type { LogRecord } from '@/api/generated/model';
import { isKeyOf } from '@/lib/objects';

import { collectionsOf } from './area';
import type { Call } from './call';
import type { Change } from './records';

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

function toLogRecord({ areas }: Call, { collection, id, before, after }: Change) {
  const type = collectionsOf(areas)[collection]?.loggedAs;
  if (!type) return undefined;
  const { name, surname, firstname, lastname, number, subject, key, code, email } =
    namingFields.parse(after ?? before ?? {});
  const fullName = [name, surname, firstname, lastname].filter(Boolean).join(' ');
  return {
    type,
    id,
    name: [fullName, number, subject, key, code, email].find(Boolean) ?? `#${id}`,
  };
}

/** The records that a changed record is a part of, by its collection's `loggedUnder`. */
function parentsOf(call: Call, { collection, before, after }: Change): Change[] {
  const fields = Object.entries(collectionsOf(call.areas)[collection]?.loggedUnder ?? {});
  return fields.flatMap(([field, parent]) => {
    const id: unknown = Reflect.get(after ?? before ?? {}, field);
    return typeof id === 'number'
      ? { collection: parent, id, after: call.store.find(parent, id) }
      : [];
  });
}

/** Where the log files a write to this record: under its first parent, if it is only a part. */
export function fileUnder(call: Call, target: Change) {
  const filed = parentsOf(call, target)[0] ?? target;
  const exists = filed !== target || (target.after ?? target.before);
  return {
    dataIdentifier: `${filed.collection}/${filed.id}`,
    record: exists ? toLogRecord(call, filed) : undefined,
  };
}

/** Names a change in the log. A price, for example, is named by its product and its level. */
export function nameChange(call: Call, change: Change) {
  const others = parentsOf(call, change)
    .slice(1)
    .filter(({ after }) => after)
    .map((parent) => toLogRecord(call, parent));
  return (
    [fileUnder(call, change).record, ...others].map((record) => record?.name).join(' · ') ||
    undefined
  );
}

export function isDeleted({ areas, store }: Call, { type, id }: LogRecord) {
  const collections = collectionsOf(areas);
  const name = Object.entries(collections).find(([, { loggedAs }]) => loggedAs === type)?.[0];
  return isKeyOf(collections, name) && !store.find(name, id);
}
