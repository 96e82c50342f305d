import { updateNoteBody } from '@/api/generated/zod/notes';

import type { Call } from '../../engine/call';
import { listRows, presentRows } from '../../engine/listing';
import {
  getCreateOrderNoteMockHandler,
  getCreateProjectNoteMockHandler,
  getDeleteNoteMockHandler,
  getListNotesMockHandler,
  getListOrderNotesMockHandler,
  getListProjectNotesMockHandler,
  getUpdateNoteMockHandler,
} from '../../generated/notes/notes.msw';
import { addNote, mayRead, notesOn, ownNoteId, presentNote, recordOf } from './notes';

export function noteHandlers(call: Call) {
  const { store } = call;
  return [
    getListNotesMockHandler(() => {
      const readable = store.all('notes').filter((note) => mayRead(call, note));
      return listRows(
        call,
        presentRows(readable, (note) => ({ ...presentNote(note), record: recordOf(store, note) })),
      );
    }),

    getListOrderNotesMockHandler(() => notesOn(call, 'orderId')),
    getCreateOrderNoteMockHandler(() => addNote(call, 'orderId')),
    getListProjectNotesMockHandler(() => notesOn(call, 'projectId')),
    getCreateProjectNoteMockHandler(() => addNote(call, 'projectId')),

    getUpdateNoteMockHandler(
      () => void store.update('notes', ownNoteId(call), call.body(updateNoteBody)),
    ),

    getDeleteNoteMockHandler(() => store.remove('notes', ownNoteId(call))),
  ];
}
