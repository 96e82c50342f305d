import {
  setCustomerPasswordBody,
  signInAsCustomerBody,
  updateCustomerAccountBody,
  updateCustomerProfileBody,
} from '@/api/generated/zod/customers';
import { hasName } from '@/lib/people';
import { toPhoneNumber } from '@/lib/phones';

import { conflict, invalid } from '../../../../contract/refusal';
import { randomHex } from '../../../engine/bytes';
import type { Call } from '../../../engine/call';
import { listRows, mapPage } from '../../../engine/listing';
import type { Records } from '../../../engine/records';
import { hashPassword } from '../../../engine/sessions';
import { Store } from '../../../engine/store';
import { checkVersion, versionOf } from '../../../engine/versions';
import {
  getGetCustomerMockHandler,
  getListCustomersMockHandler,
  getSetCustomerPasswordMockHandler,
  getSignInAsCustomerMockHandler,
  getUpdateCustomerAccountMockHandler,
  getUpdateCustomerProfileMockHandler,
} from '../../../generated/customers/customers.msw';
import { orderCustomerOf } from '../../orders/ordering';
import { membershipsOf } from '../../projects/relations';
import { recordAction } from '../activity';

type Customer = Records['customers'];

function present(store: Store, { passwordHash: _secret, ...customer }: Customer) {
  return { erasedAt: null, ...customer, projectCount: membershipsOf(store, customer.id).length };
}

/** Returns the address in lower case, or refuses it if another customer has it. */
export function requireFreeEmail(store: Store, typed: string, ownId?: number) {
  const email = typed.toLowerCase();
  if (
    store.all('customers').some((customer) => customer.email === email && customer.id !== ownId)
  ) {
    throw invalid({ field: 'email', code: 'email_taken', message: 'belongs to another customer' });
  }
  return email;
}

export function customerHandlers(call: Call) {
  const { store, id } = call;

  /** Also updates the contact details on the customer's orders. Their billing details stay. */
  function changeContact(fields: Partial<Customer>) {
    const customer = orderCustomerOf(store.update('customers', id, fields));
    store.replaceAll(
      'orders',
      store
        .all('orders')
        .map((order) => (order.customer?.id === id ? { ...order, customer } : order)),
    );
    recordAction(call, id, 'profile');
  }

  return [
    getListCustomersMockHandler(() => {
      const page = listRows(call, store.all('customers'), {
        fields: { projectCount: (customer) => membershipsOf(store, customer.id).length },
      });
      return mapPage(page, (customer) => present(store, customer));
    }),

    getGetCustomerMockHandler(() => {
      const customer = store.get('customers', id);
      return { ...present(store, customer), version: versionOf(customer) };
    }),

    getUpdateCustomerProfileMockHandler(() => {
      const saved = store.get('customers', id);
      if (saved.erasedAt) throw conflict('customer_erased', 'The customer is erased.');
      const profile = checkVersion(call.body(updateCustomerProfileBody), saved);
      if (hasName(saved) && !hasName({ ...saved, ...profile }))
        throw invalid({
          field: 'lastname',
          code: 'name_missing',
          message: 'or firstname must be given',
        });
      if (profile.phone && toPhoneNumber(profile.phone) !== profile.phone) {
        throw invalid({
          field: 'phone',
          code: 'phone_format',
          message: 'must be a plus and digits',
        });
      }
      changeContact(profile);
    }),

    getUpdateCustomerAccountMockHandler(() => {
      const customer = store.get('customers', id);
      const { email, blocked } = checkVersion(call.body(updateCustomerAccountBody), customer);
      if (email) changeContact({ email: requireFreeEmail(store, email, id) });
      if (customer.erasedAt) throw conflict('customer_erased', 'The customer is erased.');
      if (blocked === undefined || blocked === customer.blocked) return;
      store.update('customers', id, { blocked });
      recordAction(call, id, blocked ? 'block' : 'unblock');
    }),

    getSetCustomerPasswordMockHandler(() => {
      store.update('customers', id, {
        passwordHash: hashPassword(call.body(setCustomerPasswordBody).password),
      });
      recordAction(call, id, 'password');
    }),

    getSignInAsCustomerMockHandler(() => {
      const { userId } = call.body(signInAsCustomerBody);
      if (store.get('customers', userId).blocked)
        throw conflict('customer_blocked', 'The customer is blocked.');
      recordAction(call, userId, 'staff-sign-in');
      return { accessToken: randomHex(24) };
    }),
  ];
}
