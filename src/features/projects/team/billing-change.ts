import { t } from 'i18next';

import type { TextKey } from '@/i18n/texts';
import { personName } from '@/lib/people';

import type { Member } from './members';
import { isOwner } from './roles';

interface BillingChange {
  /** Who is billed afterwards. */
  text?: string;
  warning?: TextKey;
}

/** What giving a member this role, or removing them, does to the project's billing. */
export function billingChange(
  { id, role, users, project }: Member,
  newRole?: string,
): BillingChange {
  if ((role === 'owner') === (newRole === 'owner')) return {};
  if (users.some(({ isBilled }) => isBilled === undefined))
    return { warning: 'admin.team.billing.unknown' };

  const owners = users.filter((user) => (user.userId === id ? newRole === 'owner' : isOwner(user)));
  const payer = owners.find(({ isBilled }) => isBilled) ?? owners[0];
  const name = personName(payer?.userData);
  if (payer?.isBilled) return { text: t('admin.team.billing.stays', { name }) };
  return {
    text: t('admin.team.billing.moves', { name }),
    warning: project.expiryPolicy?.renewalCardId
      ? 'admin.team.billing.changes_with_card'
      : 'admin.team.billing.changes',
  };
}
