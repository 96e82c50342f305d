import type { BillingDetails } from '@/api/generated/model';

export const SUPPLIER: BillingDetails = {
  name: 'Validesk Sandbox s.r.o.',
  street: 'Zkušební 1',
  zip: '110 00',
  city: 'Praha',
  country: 'CZ',
  ic: '12345679',
  dic: 'CZ12345679',
};

export const BANK_ACCOUNT = {
  holder: SUPPLIER.name,
  number: '19-2000145399/0800',
  iban: 'CZ6508000000192000145399',
};

/** A real invoice takes the national bank's rate of its day. */
export const CZK_PER_EUR = 24.5;
