import type { CustomerSort } from '@/api/generated/model';
import { listCustomersQueryParams } from '@/api/generated/zod/customers';

import type { Call } from '../call';
import {
  getGetCustomerMockHandler,
  getGetInvoiceProfileMockHandler,
  getListCustomersMockHandler,
  getListPaymentProfilesMockHandler,
} from '../generated/customers/customers.msw';
import { createListing, timeOf } from '../listing';
import type { Records } from '../records';

const listCustomers = createListing<Records['customers'], CustomerSort>({
  searchIn: ({ firstname, lastname, email, phone, company, ic }) => [
    firstname,
    lastname,
    email,
    phone,
    company,
    ic,
  ],
  sortBy: {
    name: ({ firstname, lastname }) => `${lastname} ${firstname}`,
    createdAt: ({ createdAt }) => timeOf(createdAt),
  },
});

export const customerHandlers = (call: Call) => [
  getListCustomersMockHandler(() =>
    listCustomers(call.store.all('customers'), call.query(listCustomersQueryParams)),
  ),

  getGetCustomerMockHandler(() => call.store.get('customers', call.id)),

  getGetInvoiceProfileMockHandler(() => call.store.get('invoiceProfiles', call.id)),

  getListPaymentProfilesMockHandler(() => {
    const { id } = call.store.get('customers', call.id);
    return call.store
      .all('paymentProfiles')
      .filter(({ customerId }) => customerId === id)
      .map(({ customerId: _owner, ...card }) => card);
  }),
];
