import { t } from 'i18next';

import { useListRoles } from '@/api/generated/roles';
import { useListStaff } from '@/api/generated/staff';
import { WHOLE_LIST } from '@/api/lists/call-list';
import { notHeld } from '@/lib/capabilities';
import { isUnsupported } from '@/lib/failure';
import { useCurrentUser } from '@/session/current-user';

/** The roles that the user may grant. If the server cannot list roles, collects them from the staff list. */
export function useRoleOptions() {
  const roles = useListRoles();
  const isLacking = isUnsupported(roles.error);
  const staff = useListStaff(WHOLE_LIST, { query: { enabled: isLacking } });
  const user = useCurrentUser();
  const all = isLacking
    ? staff.data?.data.map(({ role, roleName, capabilities }) => ({
        key: role,
        name: roleName,
        capabilities,
      }))
    : roles.data;
  const grantable = (all ?? []).filter(
    ({ capabilities }) => notHeld(user, capabilities).length === 0,
  );
  const names = new Map(grantable.map(({ key, name }) => [key, name]));

  return {
    query: isLacking ? staff : roles,
    options: [...names].map(([value, label]) => ({ value, label })),
    hint: all && grantable.length < all.length ? t('admin.staff.roles_left_out') : undefined,
  };
}
