import type { QueryClient } from '@tanstack/react-query';

import type { StaffMember, StaffMemberInput } from '@/api/generated/model';
import {
  getGetStaffMemberQueryOptions,
  getUpdateStaffMemberMutationOptions,
} from '@/api/generated/staff';
import { reread } from '@/api/prefetch';
import { write } from '@/api/write';

export const inputOf = ({ email, name, surname, role, active }: StaffMember) => ({
  email,
  name,
  surname,
  role,
  active,
});

/** A save replaces the whole record, so one field's change builds on a fresh read. */
export async function changeMember(
  queryClient: QueryClient,
  id: number,
  change: Partial<StaffMemberInput>,
) {
  const fresh = await reread(queryClient, getGetStaffMemberQueryOptions(id));
  return write(queryClient, getUpdateStaffMemberMutationOptions(), {
    id,
    data: { ...inputOf(fresh), ...change },
  });
}
