import type {
  Customer,
  CustomerAction,
  InvoiceProfile,
  PaymentProfile,
  UnfinishedRegistration,
} from '@/api/generated/model';

import type { Area } from '../../engine/area';
import type { Stored } from '../../engine/records';
import { activityHandlers } from './handlers/activity';
import { billingHandlers } from './handlers/billing';
import { customerHandlers } from './handlers/customers';
import { erasureHandlers } from './handlers/erasure';
import { noteHandlers } from './handlers/notes';
import { registrationHandlers } from './handlers/registrations';
import { seedCustomers, seedInvoiceProfiles, seedPaymentProfiles } from './seed/customers';
import { seedRegistrations } from './seed/registrations';
import { seedReferrals } from './seed/relationships';

declare module '../../engine/records' {
  interface Records {
    /** A form offers a field only if the server sent it, so the editable ones are required. */
    customers: Customer &
      Required<
        Pick<
          Customer,
          | 'firstname'
          | 'lastname'
          | 'company'
          | 'createdAt'
          | 'phone'
          | 'language'
          | 'blocked'
          | 'marketingConsent'
        >
      > & {
        passwordHash?: string;
      };
    invoiceProfiles: Stored<InvoiceProfile>;
    paymentProfiles: Required<PaymentProfile> & { customerId: number };
    registrations: Required<UnfinishedRegistration>;
    /** What staff did for a customer. Other activity is derived from other collections. */
    customerActions: Stored<CustomerAction> &
      Required<Pick<CustomerAction, 'userId' | 'createdAt'>>;
    /** `referrerId` is the customer account of the partner. */
    referrals: { id: number; customerId: number; referrerId: number };
  }
}

const COUNTS = { default: 400, empty: 0, large: 100_000 };

export const customers: Area = {
  tag: 'customers',
  handlers: [
    customerHandlers,
    billingHandlers,
    activityHandlers,
    noteHandlers,
    erasureHandlers,
    registrationHandlers,
  ],
  collections: {
    customers: {
      seed: ({ dataset, now }) => seedCustomers(COUNTS[dataset], now),
      loggedAs: 'customer',
    },
    invoiceProfiles: {
      seed: ({ all }) => seedInvoiceProfiles(all('customers')),
      loggedUnder: { userId: 'customers' },
    },
    paymentProfiles: {
      seed: ({ now, all }) => seedPaymentProfiles(all('customers'), now),
      loggedUnder: { customerId: 'customers' },
    },
    registrations: {
      seed: ({ now, all }) => seedRegistrations(all('customers'), now),
      loggedAs: 'registration',
    },
    customerActions: { seed: () => [], loggedUnder: { userId: 'customers' } },
    referrals: {
      seed: ({ all }) => seedReferrals(all('customers')),
      loggedUnder: { customerId: 'customers' },
    },
  },
  logTargets: {
    'invoice-profiles/{id}': 'invoiceProfiles',
    'customer-notes/{id}': 'notes',
    'unfinished-registrations/{id}': 'registrations',
    userId: 'customers',
  },
  refusedExamples: {
    404: [
      'deleteCustomerNote',
      'updateRegistration',
      'deleteRegistration',
      'resendRegistrationLink',
    ],
  },
};
