import type { Call } from '../../../engine/call';
import {
  getCreateCustomerNoteMockHandler,
  getDeleteCustomerNoteMockHandler,
  getListCustomerNotesMockHandler,
} from '../../../generated/customers/customers.msw';
import { addNote, notesOn, ownNoteId } from '../../notes/notes';

export const noteHandlers = (call: Call) => [
  getListCustomerNotesMockHandler(() => notesOn(call, 'customerId')),
  getCreateCustomerNoteMockHandler(() => addNote(call, 'customerId')),
  getDeleteCustomerNoteMockHandler(() => call.store.remove('notes', ownNoteId(call))),
];
