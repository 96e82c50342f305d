import { t } from 'i18next';

import type { StaffMember } from '@/api/generated/model';
import { useDeleteStaffMember } from '@/api/generated/staff';
import type { RowAction, RowDialogProps } from '@/components/actions/action';
import { DeleteDialog } from '@/components/actions/delete-dialog';
import { fullName } from '@/session/current-user';

import { PasswordDialog } from './password-dialog';
import { EditStaffDialog } from './staff-dialogs';
import { changeMember } from './staff-input';

/** `takesPassword`: no record shows a password, so a server that drops it would go unnoticed. */
export function staffActions(user: StaffMember, takesPassword: boolean): RowAction<StaffMember>[] {
  const refuseSelf = ({ id }: StaffMember) =>
    id === user.id ? 'app.product.cause.own_account' : undefined;

  return [
    {
      label: 'app.global.delete',
      tone: 'danger',
      blockedBy: refuseSelf,
      Dialog: DeleteStaffDialog,
    },
    {
      label: 'admin.staff.deactivate',
      isOffered: ({ active }) => active,
      blockedBy: refuseSelf,
      run: (queryClient, { id }) => changeMember(queryClient, id, { active: false }),
      question: 'admin.staff.deactivate_text',
      done: 'admin.staff.deactivated',
    },
    {
      label: 'admin.staff.activate',
      isOffered: ({ active }) => !active,
      run: (queryClient, { id }) => changeMember(queryClient, id, { active: true }),
      done: 'admin.staff.activated',
    },
    { label: 'admin.staff.set_password', isOffered: () => takesPassword, Dialog: PasswordDialog },
    { label: 'app.global.edit', tone: 'primary', Dialog: EditStaffDialog },
  ];
}

const DeleteStaffDialog = ({ row, onClose }: RowDialogProps<StaffMember>) => (
  <DeleteDialog
    id={row.id}
    name={fullName(row)}
    useDelete={useDeleteStaffMember}
    list={{ to: '/admin/users' }}
    onClose={onClose}
  >
    {t('admin.staff.delete_text')}
  </DeleteDialog>
);
