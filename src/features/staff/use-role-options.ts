import { useListRoles } from '@/api/generated/roles';
import { useListStaff } from '@/api/generated/staff';
import { WHOLE_LIST } from '@/api/lists/call-list';
import { isUnsupported } from '@/lib/failure';

/** If the server cannot list roles, collects them from the staff list. */
export function useRoleOptions() {
  const roles = useListRoles();
  const isLacking = isUnsupported(roles.error);
  const staff = useListStaff(WHOLE_LIST, { query: { enabled: isLacking } });
  const names = new Map(
    isLacking
      ? staff.data?.data.map(({ role, roleName }) => [role, roleName])
      : roles.data?.map(({ key, name }) => [key, name]),
  );

  return {
    query: isLacking ? staff : roles,
    options: [...names].map(([value, label]) => ({ value, label })),
  };
}
