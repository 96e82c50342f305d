import type { Note } from '@/api/generated/model';

import type { Area } from '../../engine/area';
import type { Collections } from '../../engine/records';
import { noteHandlers } from './handlers';
import { seedNotes } from './seed';

declare module '../../engine/records' {
  interface Records {
    /** One of the three ids names the record that it is on. */
    notes: Note & { customerId?: number; orderId?: number; projectId?: number };
  }
}

/** A state file of version 1 may have notes on customers alone, under another name. */
function migrate({
  customerNotes,
  ...saved
}: Partial<Collections> & { customerNotes?: Collections['notes'] }) {
  if (!customerNotes) return saved;
  const spentIds = saved.spentIds?.map((entry) =>
    entry.collection === 'customerNotes' ? { ...entry, collection: 'notes' } : entry,
  );
  return { ...saved, spentIds, notes: customerNotes };
}

export const notes: Area = {
  tag: 'notes',
  handlers: [noteHandlers],
  collections: {
    notes: {
      seed: seedNotes,
      loggedUnder: { customerId: 'customers', orderId: 'orders', projectId: 'projects' },
    },
  },
  migrate,
  logTargets: { 'orders/{id}': 'orders', 'projects/{id}': 'projects' },
  refusedExamples: { 404: ['updateNote', 'deleteNote'] },
};
