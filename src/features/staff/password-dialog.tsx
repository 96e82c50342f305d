import { useQueryClient } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import * as z from 'zod/mini';

import type { StaffMember } from '@/api/generated/model';
import type { RowDialogProps } from '@/components/actions/action';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { toastSuccess } from '@/ui/feedback/toast';
import { NewPasswordField } from '@/ui/form/password-field';
import { newPasswordField } from '@/ui/form/schemas';
import { useSchemaForm } from '@/ui/form/use-schema-form';

import { changeMember } from './staff-input';

const schema = z.object({ password: newPasswordField });

export function PasswordDialog({ row: member, onClose }: RowDialogProps<StaffMember>) {
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  const form = useSchemaForm(schema, { password: '' });

  return (
    <FormDialog
      title={t('admin.staff.set_password')}
      submitLabel={t('app.global.save')}
      form={form}
      onSubmit={(change) => changeMember(queryClient, member.id, change)}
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
