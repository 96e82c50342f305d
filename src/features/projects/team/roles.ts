import { t } from 'i18next';

import type { ProjectUser } from '@/api/generated/model';
import type { TextKey } from '@/i18n/texts';
import { isKeyOf } from '@/lib/objects';

const ROLE_LABELS = {
  owner: 'app.product.team_role.owner',
  admin: 'app.product.team_role.admin',
  developer: 'app.product.team_role.developer',
  accountant: 'app.product.team_role.accountant',
} satisfies Record<string, TextKey>;

/** Falls back to the server's name for a role that the console has no text for. */
export const roleName = (name: string) =>
  isKeyOf(ROLE_LABELS, name) ? t(ROLE_LABELS[name]) : name;

export const isOwner = ({ role }: ProjectUser) => role?.name === 'owner';

/** The owner who pays. Where the server does not say, it is taken to be the first. */
export const billedOwner = (users: ProjectUser[] | undefined) =>
  users?.find(({ isBilled }) => isBilled) ?? users?.find(isOwner);
