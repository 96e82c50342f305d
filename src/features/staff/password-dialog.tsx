import { useQueryClient } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';

import type { StaffMember } from '@/api/generated/model';
import { useUpdateStaffMember } from '@/api/generated/staff';
import { updateStaffMemberBody } from '@/api/generated/zod/staff';
import type { ActionDialogProps } from '@/components/actions/action';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { toastSuccess } from '@/ui/feedback/toast';
import { formSchema } from '@/ui/form/form-schema';
import { NewPasswordField } from '@/ui/form/password-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';

import { changedMember } from './staff-input';

const schema = formSchema(updateStaffMemberBody, { password: z.string() });

export function PasswordDialog({ row: member, onClose }: ActionDialogProps<StaffMember>) {
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  const update = useUpdateStaffMember({ mutation: { gcTime: 0 } });
  const form = useSchemaForm(schema, { password: '' });

  return (
    <FormDialog
      title={t('admin.staff.set_password')}
      submitLabel={t('app.global.save')}
      form={form}
      onSubmit={async (change) =>
        update.mutateAsync(await changedMember(queryClient, member.id, change))
      }
      onSaved={() => toastSuccess(t('admin.customers.password_saved'))}
      onClose={onClose}
    >
      <NewPasswordField
        control={form.control}
        name="password"
        label={t('admin.customers.new_password')}
      />
    </FormDialog>
  );
}
