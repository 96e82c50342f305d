import type { NoteRow } from '@/api/generated/model';
import { createCustomerNoteBody } from '@/api/generated/zod/customers';

import { withArea } from '../../../contract/operations';
import { notFound } from '../../../contract/refusal';
import { type Call, staffNameOf } from '../../engine/call';
import type { Records } from '../../engine/records';
import type { Store } from '../../engine/store';
import { fullNameOf, relateTo } from '../projects/relations';

type Note = Records['notes'];

const PARENTS = {
  customerId: { collection: 'customers', capability: '{area}.users' },
  orderId: { collection: 'orders', capability: '{area}.orders' },
  projectId: { collection: 'projects', capability: '{area}.projects' },
} as const;

type Parent = keyof typeof PARENTS;

const parentOf = ({ orderId, projectId }: Note): Parent =>
  orderId ? 'orderId' : projectId ? 'projectId' : 'customerId';

export const presentNote = ({
  id,
  text,
  author,
  createdAt,
  isPinned = false,
  dueOn = null,
}: Note) => ({
  id,
  text,
  author,
  createdAt,
  isPinned,
  dueOn,
});

export function recordOf(
  store: Store,
  { customerId = 0, orderId, projectId }: Note,
): NoteRow['record'] {
  if (orderId) return relateTo(store.get('orders', orderId));
  if (projectId)
    return { type: 'project', id: projectId, name: store.get('projects', projectId).name };
  return { type: 'customer', id: customerId, name: fullNameOf(store.get('customers', customerId)) };
}

export const mayRead = ({ staff }: Call, note: Note) =>
  Boolean(staff?.capabilities.includes(withArea(PARENTS[parentOf(note)].capability)));

/** The notes on the record that the path names, the newest first. */
export function notesOn({ store, id }: Call, parent: Parent) {
  store.get(PARENTS[parent].collection, id);
  return store
    .all('notes')
    .filter((note) => note[parent] === id)
    .map(presentNote)
    .reverse();
}

export function addNote(call: Call, parent: Parent) {
  const { store, id, now } = call;
  store.insert('notes', (noteId) => ({
    id: noteId,
    [parent]: store.get(PARENTS[parent].collection, id).id,
    text: call.body(createCustomerNoteBody).text,
    author: staffNameOf(call) ?? '',
    createdAt: now.toISOString(),
  }));
}

/** The id in the path. To someone who may not open its record, a note does not exist. */
export function ownNoteId(call: Call) {
  if (!mayRead(call, call.store.get('notes', call.id)))
    throw notFound(`There is no note ${call.id}.`);
  return call.id;
}
