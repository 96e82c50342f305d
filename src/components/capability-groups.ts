import type { TextKey } from '@/i18n/texts';
import {
  ADMINISTRATION_CAPABILITIES,
  AREA_CAPABILITIES,
  type Capability,
} from '@/lib/capabilities';

export const CAPABILITY_GROUPS = [
  { label: 'admin.administration.title', capabilities: ADMINISTRATION_CAPABILITIES },
  { label: 'admin.roles.area_group', capabilities: AREA_CAPABILITIES },
] as const;

/** The sentence on what each capability allows. */
export const CAPABILITY_HINTS = {
  'administration.manage_users': 'admin.roles.allows.manage_users',
  'administration.manage_roles': 'admin.roles.allows.manage_roles',
  'administration.view_logs': 'admin.roles.allows.view_logs',
  '{area}.users': 'admin.roles.allows.users',
  '{area}.orders': 'admin.roles.allows.orders',
  '{area}.projects': 'admin.roles.allows.projects',
  '{area}.communication': 'admin.roles.allows.communication',
  '{area}.affiliates': 'admin.roles.allows.affiliates',
  '{area}.products': 'admin.roles.allows.products',
} satisfies Record<Capability, TextKey>;
