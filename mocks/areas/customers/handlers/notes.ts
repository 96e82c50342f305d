import { createCustomerNoteBody } from '@/api/generated/zod/customers';

import { type Call, staffNameOf } from '../../../engine/call';
import {
  getCreateCustomerNoteMockHandler,
  getDeleteCustomerNoteMockHandler,
  getListCustomerNotesMockHandler,
} from '../../../generated/customers/customers.msw';

export function noteHandlers(call: Call) {
  const { store, id, now } = call;
  return [
    getListCustomerNotesMockHandler(() => {
      const customer = store.get('customers', id);
      return store
        .all('customerNotes')
        .flatMap(({ customerId, ...note }) => (customerId === customer.id ? note : []))
        .reverse();
    }),

    getCreateCustomerNoteMockHandler(() => {
      store.insert('customerNotes', (noteId) => ({
        id: noteId,
        customerId: store.get('customers', id).id,
        text: call.body(createCustomerNoteBody).text,
        author: staffNameOf(call) ?? '',
        createdAt: now.toISOString(),
      }));
    }),

    getDeleteCustomerNoteMockHandler(() => store.remove('customerNotes', id)),
  ];
}
