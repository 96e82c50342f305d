import {
  getCreateCustomerNoteMutationOptions,
  getDeleteCustomerNoteMutationOptions,
  getListCustomerNotesQueryOptions,
} from '@/api/generated/customers';
import {
  getCreateOrderNoteMutationOptions,
  getCreateProjectNoteMutationOptions,
  getDeleteNoteMutationOptions,
  getListOrderNotesQueryOptions,
  getListProjectNotesQueryOptions,
} from '@/api/generated/notes';

/** Each kind of record has calls of its own, so that its capability guards its notes too. */
export const NOTE_CALLS = {
  customer: {
    needs: 'listCustomerNotes',
    list: getListCustomerNotesQueryOptions,
    create: getCreateCustomerNoteMutationOptions,
    remove: getDeleteCustomerNoteMutationOptions,
  },
  order: {
    needs: 'listOrderNotes',
    list: getListOrderNotesQueryOptions,
    create: getCreateOrderNoteMutationOptions,
    remove: getDeleteNoteMutationOptions,
  },
  project: {
    needs: 'listProjectNotes',
    list: getListProjectNotesQueryOptions,
    create: getCreateProjectNoteMutationOptions,
    remove: getDeleteNoteMutationOptions,
  },
} as const;

/** The record whose notes are meant. */
export interface Noted {
  kind: keyof typeof NOTE_CALLS;
  id: number;
}
