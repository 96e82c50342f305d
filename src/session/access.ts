import type { StaffMember } from '@/api/generated/model';
import type { TextKey } from '@/i18n/texts';
import { ADMINISTRATION_CAPABILITIES, type Capability } from '@/lib/capabilities';
import { getConfig } from '@/lib/config';

export const CAPABILITY_LABELS = {
  'administration.manage_users': 'admin.capability.manage_users',
  'administration.manage_roles': 'admin.capability.manage_roles',
  'administration.view_logs': 'admin.capability.view_logs',
  '{area}.users': 'admin.capability.users',
  '{area}.orders': 'admin.capability.orders',
  '{area}.projects': 'admin.capability.projects',
  '{area}.communication': 'admin.capability.communication',
  '{area}.affiliates': 'admin.capability.affiliates',
  '{area}.products': 'admin.capability.products',
} as const satisfies Record<Capability, TextKey>;

/**
 * The capabilities that each route needs, read by guards, the sidebar and links. A row also covers
 * the routes below it, and the longest match wins. Any one capability is enough.
 */
const ACCESS: Record<string, Capability[]> = {
  '/dashboard': [],
  '/validation/users': ['{area}.users'],
  '/validation/users/$id/projects': ['{area}.projects'],
  '/validation/users/$id/orders': ['{area}.orders'],
  '/validation/users/$id/messages': ['{area}.communication'],
  '/validation/users/$id/affiliate': ['{area}.affiliates'],
  '/validation/orders': ['{area}.orders'],
  '/validation/projects': ['{area}.projects'],
  '/validation/notes': ['{area}.users', '{area}.orders', '{area}.projects'],
  '/validation/communication': ['{area}.communication'],
  '/validation/affiliate': ['{area}.affiliates'],
  '/validation/products': ['{area}.users', '{area}.products'],
  '/admin/': [...ADMINISTRATION_CAPABILITIES],
  '/admin/users': ['administration.manage_users'],
  '/admin/users/roles': ['administration.manage_roles'],
  '/admin/logs': ['administration.view_logs'],
  '/admin/images': ['administration.manage_users'],
  '/admin/translations': ['administration.manage_users'],
  '/admin/style-guide': ['administration.manage_users'],
};

type Holder = Pick<StaffMember, 'capabilities'>;

export function capabilitiesFor(routePath: string): Capability[] | undefined {
  if (!routePath.includes('/')) return undefined;
  return ACCESS[routePath] ?? capabilitiesFor(routePath.slice(0, routePath.lastIndexOf('/')));
}

/** A capability as the server names it. */
export const onWire = (capability: Capability) => capability.replace('{area}', getConfig().area);

export const holds = (user: Holder, capability: Capability) =>
  (user.capabilities ?? []).includes(onWire(capability));

/** The capabilities that the user lacks for a route. A record's tab also needs the record's. */
export const findMissing = (user: Holder, routePath: string) =>
  [routePath.replace(/(\/\$id)\/.*/, '$1'), routePath]
    .map((path) => capabilitiesFor(path) ?? [])
    .find((row) => row.length > 0 && !row.some((capability) => holds(user, capability)));

/** A route without a row is closed to everyone. */
export const mayOpen = (user: Holder, routePath: string) =>
  capabilitiesFor(routePath) !== undefined && !findMissing(user, routePath);
