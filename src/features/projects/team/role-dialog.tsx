import { Dialog } from '@chakra-ui/react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';

import { useSetProjectMemberRole } from '@/api/generated/projects';
import { setProjectMemberRoleBody } from '@/api/generated/zod/projects';
import type { ActionDialogProps } from '@/components/actions/action';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { toastSuccess } from '@/ui/feedback/toast';
import { useHasChanges } from '@/ui/form/baseline';
import { formSchema } from '@/ui/form/form-schema';
import { textField } from '@/ui/form/schemas';
import { useSchemaForm } from '@/ui/form/use-schema-form';

import { billingChange } from './billing-change';
import type { Member } from './members';
import { RoleField } from './role-field';

const schema = formSchema(setProjectMemberRoleBody, { role: textField });

export function RoleDialog({ row: member, onClose }: ActionDialogProps<Member>) {
  const { t } = useTranslation();
  const { id: userId, project, name, role } = member;
  const setRole = useSetProjectMemberRole();
  const form = useSchemaForm(schema, { role });
  const chosen = useWatch({ control: form.control, name: 'role' });
  const billing = billingChange(member, chosen || role);

  return (
    <FormDialog
      title={t('admin.team.role_title', { name })}
      submitLabel={t('app.global.save')}
      form={form}
      isComplete={useHasChanges(form)}
      onSubmit={(values) =>
        setRole.mutateAsync({ data: { projectId: project.id, userId, ...values } })
      }
      warning={billing.warning && t(billing.warning)}
      onSaved={() => toastSuccess(t('admin.team.role_saved', { name }))}
      onClose={onClose}
    >
      <RoleField control={form.control} name="role" />
      {billing.text && <Dialog.Description>{billing.text}</Dialog.Description>}
    </FormDialog>
  );
}
