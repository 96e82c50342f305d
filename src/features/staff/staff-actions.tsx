import type { StaffMember } from '@/api/generated/model';
import {
  getDeleteStaffMemberMutationOptions,
  getUpdateStaffMemberMutationOptions,
} from '@/api/generated/staff';
import { type Action, deletion } from '@/components/actions/action';
import { byId, mutates } from '@/components/actions/mutates';
import { notHeld } from '@/lib/capabilities';

import { PasswordDialog } from './password-dialog';
import { EditStaffDialog } from './staff-dialogs';
import { changedMember } from './staff-input';

const setActive = (active: boolean) =>
  mutates(getUpdateStaffMemberMutationOptions, ({ id }: StaffMember, { queryClient }) =>
    changedMember(queryClient, id, { active }),
  );

/** A saved password cannot be read back, so offer one only if the server is known to store it. */
export function staffActions(user: StaffMember, takesPassword: boolean): Action<StaffMember>[] {
  const refuseSuperior = ({ capabilities }: StaffMember) =>
    notHeld(user, capabilities).length > 0 ? 'app.product.cause.holds_more' : undefined;
  const refuseSelf = (member: StaffMember) =>
    member.id === user.id ? 'app.product.cause.own_account' : refuseSuperior(member);

  return [
    {
      label: 'admin.staff.deactivate',
      isRare: true,
      isOffered: ({ active }) => active,
      blockedBy: refuseSelf,
      ...setActive(false),
      question: { text: 'admin.staff.deactivate_text' },
      done: 'admin.staff.deactivated',
    },
    {
      label: 'admin.staff.activate',
      isOffered: ({ active }) => !active,
      blockedBy: refuseSuperior,
      ...setActive(true),
      done: 'admin.staff.activated',
    },
    {
      label: 'admin.staff.set_password',
      isRare: true,
      isOffered: () => takesPassword,
      blockedBy: refuseSuperior,
      Dialog: PasswordDialog,
    },
    {
      label: 'app.global.edit',
      key: 'E',
      tone: 'primary',
      blockedBy: refuseSuperior,
      Dialog: EditStaffDialog,
    },
    {
      ...deletion('admin.staff.delete_text'),
      blockedBy: refuseSelf,
      ...mutates(getDeleteStaffMemberMutationOptions, byId),
      leavesTo: { to: '/admin/users' },
    },
  ];
}
