import { toIban } from '@/lib/bank-accounts';

import { invalid } from '../../../contract/refusal';
import type { Call } from '../../engine/call';
import type { Records } from '../../engine/records';

type Repayment = Records['repayments'];

export function addRepayment({ store, now }: Call, draft: Omit<Repayment, 'id' | 'createdAt'>) {
  const iban = draft.iban ? toIban(draft.iban) : undefined;
  if (draft.iban && !iban)
    throw invalid({ field: 'iban', code: 'bad_account', message: 'must be a valid IBAN' });
  store.insert('repayments', (id) => ({ ...draft, id, iban, createdAt: now.toISOString() }));
}
