import { createContext, use } from 'react';

import type { Customer } from '@/api/generated/model';

export const OpenCustomerContext = createContext<Customer | undefined>(undefined);

/** The customer in the current URL. */
export function useOpenCustomer() {
  const customer = use(OpenCustomerContext);
  if (!customer) throw new Error("Only a customer's tabs have an open customer.");
  return customer;
}
