import { toIban } from '@/lib/bank-accounts';
import { optionalField, parsedField } from '@/ui/form/schemas';

/** Takes a Czech account number too. Empty means that the money is sent by hand. */
export const accountField = optionalField(parsedField(toIban, 'app.product.cause.bad_account'));
