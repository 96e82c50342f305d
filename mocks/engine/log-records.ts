import { z } from 'zod';

import type { LogRecord } from '@/api/generated/model';
import { isKeyOf } from '@/lib/objects';

import type { CollectionName } from './records';
import type { Change, Store } from './store';

const text = z.string().optional();
const reference = z.number().optional();

/** The fields, of any record, that name it or lead to the record that it is a part of. */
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
  projectId: reference,
  customerId: reference,
  userId: reference,
  productId: reference,
  levelId: reference,
});

/** The collections whose records stand on their own, and what the log calls them. */
const RECORD_TYPES = {
  conversions: 'conversion',
  customers: 'customer',
  emails: 'email',
  images: 'image',
  orders: 'order',
  partners: 'partner',
  payouts: 'payout',
  priceLevels: 'priceLevel',
  products: 'product',
  projects: 'project',
  registrations: 'registration',
  roles: 'role',
  staff: 'staff',
  translations: 'translation',
} satisfies Partial<Record<CollectionName, string>>;

type Named = keyof typeof RECORD_TYPES;

function nameRecord(collection: Named, id: number, record: object | undefined): LogRecord {
  const { name, surname, firstname, lastname, number, subject, key, code, email } =
    namingFields.parse(record ?? {});
  const fullName = [name, surname, firstname, lastname].filter(Boolean).join(' ');
  return {
    type: RECORD_TYPES[collection],
    id,
    name: [fullName, number, subject, key, code, email].find(Boolean) ?? `#${id}`,
  };
}

/** What a change is about: its own record, or the one that its record belongs to. */
export function recordOf(store: Store, { collection, id, before, after }: Change) {
  if (isKeyOf(RECORD_TYPES, collection)) return nameRecord(collection, id, after ?? before);

  const { projectId, productId, customerId, userId } = namingFields.parse(after ?? before);
  const owners: [Named, number | undefined][] = [
    ['projects', projectId],
    ['products', productId],
    ['customers', customerId ?? userId],
  ];
  const [owner, ownerId] = owners.find(([, candidate]) => candidate) ?? [];
  return owner && ownerId ? nameRecord(owner, ownerId, store.find(owner, ownerId)) : undefined;
}

/** Tells one change of a write from the next. A price belongs to a level as well as a product. */
export function nameChange(store: Store, change: Change) {
  const level = store.find(
    'priceLevels',
    namingFields.parse(change.after ?? change.before).levelId,
  );
  return [recordOf(store, change)?.name, level?.name].filter(Boolean).join(' · ') || undefined;
}

export function isDeleted(store: Store, { type, id }: LogRecord) {
  const collection = Object.entries(RECORD_TYPES).find(([, candidate]) => candidate === type)?.[0];
  return isKeyOf(RECORD_TYPES, collection) && !store.find(collection, id);
}
