import type { QueryClient } from '@tanstack/react-query';

import type { StaffMember, StaffMemberInput } from '@/api/generated/model';
import { getGetStaffMemberQueryOptions } from '@/api/generated/staff';
import { reread } from '@/api/prefetch';

export const inputOf = ({ email, name, surname, role, active, version }: StaffMember) => ({
  email,
  name,
  surname,
  role,
  active,
  version,
});

/** The update replaces the whole record, so a change of one field starts from a fresh read. */
export async function changedMember(
  queryClient: QueryClient,
  id: number,
  change: Partial<StaffMemberInput>,
) {
  const fresh = await reread(queryClient, getGetStaffMemberQueryOptions(id));
  return { id, data: { ...inputOf(fresh), ...change } };
}
