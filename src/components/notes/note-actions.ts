import type { Note } from '@/api/generated/model';
import { getUpdateNoteMutationOptions } from '@/api/generated/notes';
import type { Action, DirectAction } from '@/components/actions/action';
import { mutates } from '@/components/actions/mutates';
import { formatDateTime } from '@/lib/format';
import { onDemand } from '@/ui/feedback/on-demand';

export const signatureOf = ({ author, createdAt }: Note) =>
  `${author}, ${formatDateTime(createdAt)}`;

const setPinned = (isPinned: boolean): DirectAction<Note> => ({
  label: isPinned ? 'admin.notes.pin' : 'admin.notes.unpin',
  // A server whose notes lack the field cannot pin them.
  isOffered: (note) => note.isPinned === !isPinned,
  ...mutates(getUpdateNoteMutationOptions, ({ id }: Note) => ({ id, data: { isPinned } })),
});

export const pinActions = [setPinned(true), setPinned(false)];

export const setDay: Action<Note> = {
  label: 'admin.notes.set_day',
  needs: 'updateNote',
  isOffered: ({ dueOn }) => dueOn !== undefined,
  Dialog: onDemand(() => import('./day-dialog')),
};

export const markDone: DirectAction<Note> = {
  label: 'admin.notes.done',
  isOffered: ({ dueOn }) => Boolean(dueOn),
  ...mutates(getUpdateNoteMutationOptions, ({ id }: Note) => ({ id, data: { dueOn: null } })),
  done: 'admin.notes.marked_done',
};
