import { SimpleGrid } from '@chakra-ui/react';
import { t } from 'i18next';
import { useEffect, useRef } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod';

import type { RemoteAccount, StaffMember } from '@/api/generated/model';
import {
  getGetStaffMemberQueryOptions,
  useCreateStaffMember,
  useFindRemoteAccount,
  useUpdateStaffMember,
} from '@/api/generated/staff';
import { createStaffMemberBody, updateStaffMemberBody } from '@/api/generated/zod/staff';
import { useServerHas } from '@/api/known-abilities';
import { reread } from '@/api/prefetch';
import type { ActionDialogProps } from '@/components/actions/action';
import { useCreation } from '@/components/actions/use-creation';
import { hasStatus } from '@/lib/failure';
import { toEmail } from '@/lib/pasted';
import type { Option } from '@/ui/controls/select';
import { EditDialog } from '@/ui/dialog/edit-dialog';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { RefreshError } from '@/ui/feedback/query-content';
import { SelectField } from '@/ui/form/choice-fields';
import { formSchema } from '@/ui/form/form-schema';
import { NewPasswordField } from '@/ui/form/password-field';
import { emailField, textField, versionField } from '@/ui/form/schemas';
import { TextField } from '@/ui/form/text-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { useDebounced } from '@/ui/hooks/use-debounced';

import { inputOf } from './staff-input';
import { useRoleOptions } from './use-role-options';

const person = { email: emailField, name: textField, surname: textField, role: textField };

const describeFields = (roles: Option[]) => ({
  email: { name: 'email' as const, label: t('app.global.email') },
  name: { name: 'name' as const, label: t('admin.customers.firstname') },
  surname: { name: 'surname' as const, label: t('admin.customers.lastname') },
  role: { name: 'role' as const, label: t('admin.team.role'), options: roles },
});

const newSchema = formSchema(createStaffMemberBody, {
  ...person,
  password: z.string().transform((text) => text || undefined),
});

export function NewStaffDialog({ onClose }: { onClose: () => void }) {
  const has = useServerHas();
  const create = useCreateStaffMember({ mutation: { gcTime: 0 } });
  const roles = useRoleOptions();
  const fields = describeFields([{ value: '', label: t('app.global.choose') }, ...roles.options]);
  const form = useSchemaForm(newSchema, {
    email: '',
    name: '',
    surname: '',
    role: '',
    password: '',
  });
  const { control } = form;
  const creation = useCreation(
    'staff',
    t('admin.staff.created'),
    (member: z.output<typeof newSchema>) =>
      create.mutateAsync({ data: { ...member, active: true } }),
  );

  const email = useDebounced(toEmail(useWatch({ control, name: 'email' })));
  const lookup = useFindRemoteAccount(
    { email },
    { query: { enabled: newSchema.shape.email.safeParse(email).success } },
  );
  const prefilled = useRef<RemoteAccount>(undefined);
  useEffect(() => {
    for (const name of ['name', 'surname'] as const) {
      // Do not overwrite what the user typed.
      if (['', prefilled.current?.[name]].includes(form.getValues(name)))
        form.setValue(name, lookup.data?.[name] ?? '', {
          shouldValidate: Boolean(lookup.data?.[name]),
        });
    }
    prefilled.current = lookup.data;
  }, [form, lookup.data]);

  return (
    <FormDialog
      title={t('admin.staff.create')}
      submitLabel={t('app.global.create')}
      form={form}
      {...creation}
      onClose={onClose}
    >
      <TextField
        control={control}
        {...fields.email}
        hint={t(lookup.data ? 'admin.staff.prefilled' : 'admin.staff.email_hint')}
      />
      {!hasStatus(lookup.error, 404) && <RefreshError query={lookup} />}
      <SimpleGrid columns={2} gap="4">
        <TextField control={control} {...fields.name} />
        <TextField control={control} {...fields.surname} />
      </SimpleGrid>
      <SelectField control={control} {...fields.role} hint={roles.hint} />
      <RefreshError query={roles.query} />
      <NewPasswordField
        control={control}
        name="password"
        label={t('admin.customers.password')}
        hint={t(has('listRoles') ? 'admin.staff.password_hint' : 'admin.staff.password_unsure')}
      />
    </FormDialog>
  );
}

const editSchema = formSchema(updateStaffMemberBody, {
  ...person,
  active: z.boolean(),
  version: versionField,
});

export function EditStaffDialog({ row: member, onClose }: ActionDialogProps<StaffMember>) {
  const update = useUpdateStaffMember();
  const roles = useRoleOptions();
  const fields = describeFields(
    roles.options.length > 0 ? roles.options : [{ value: member.role, label: member.roleName }],
  );
  const values = inputOf(member);
  const form = useSchemaForm(editSchema, values);
  const { control } = form;

  return (
    <EditDialog
      title={t('admin.staff.edit')}
      form={form}
      values={values}
      fields={Object.values(fields)}
      reread={async (queryClient) =>
        inputOf(await reread(queryClient, getGetStaffMemberQueryOptions(member.id)))
      }
      onSubmit={(data) => update.mutateAsync({ id: member.id, data })}
      savedText={t('admin.staff.saved')}
      onClose={onClose}
    >
      <TextField control={control} {...fields.email} />
      <SimpleGrid columns={2} gap="4">
        <TextField control={control} {...fields.name} />
        <TextField control={control} {...fields.surname} />
      </SimpleGrid>
      <SelectField control={control} {...fields.role} hint={roles.hint} />
      <RefreshError query={roles.query} />
    </EditDialog>
  );
}
