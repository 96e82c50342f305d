import { Grid, Stack } from '@chakra-ui/react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';

import type { RoleInput } from '@/api/generated/model';
import { getListRolesQueryOptions, useCreateRole, useUpdateRole } from '@/api/generated/roles';
import { updateRoleBody } from '@/api/generated/zod/roles';
import { reread } from '@/api/prefetch';
import { CAPABILITY_GROUPS, CAPABILITY_HINTS } from '@/components/capability-groups';
import { CAPABILITY_LABELS, holds, onWire } from '@/session/access';
import { useCurrentUser } from '@/session/current-user';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { toastSuccess } from '@/ui/feedback/toast';
import { useHasChanges } from '@/ui/form/baseline';
import {
  CheckGroupField,
  joinChoices,
  mergeChoices,
  splitChoices,
} from '@/ui/form/check-group-field';
import { formSchema } from '@/ui/form/form-schema';
import { textField, versionField } from '@/ui/form/schemas';
import { TextField } from '@/ui/form/text-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { useSharedEdit } from '@/ui/form/use-shared-edit';

import { MenuPreview } from './menu-preview';

const schema = formSchema(updateRoleBody, {
  name: textField,
  capabilities: z.string().transform(splitChoices),
  version: versionField,
});

const valuesOf = ({ name, capabilities, version }: RoleInput) => ({
  name,
  capabilities: joinChoices(capabilities ?? []),
  version,
});

interface RoleDialogProps {
  /** What the form starts from. With an id, that role is edited. */
  role: RoleInput & { id?: number };
  onClose: () => void;
}

export function RoleDialog({ role, onClose }: RoleDialogProps) {
  const { t } = useTranslation();
  const create = useCreateRole();
  const update = useUpdateRole();
  const { id } = role;
  const user = useCurrentUser();
  // A copy starts with only what its author may grant.
  const held = role.capabilities.filter((capability) => user.capabilities.includes(capability));
  const values = valuesOf(id ? role : { ...role, capabilities: held });
  const form = useSchemaForm(schema, values);
  const hasChanges = useHasChanges(form);
  const name = { name: 'name' as const, label: t('app.global.name') };
  const shared = useSharedEdit(form, {
    values,
    fields: [
      name,
      { name: 'capabilities', label: t('admin.roles.permissions'), merge: mergeChoices },
    ],
    reread: async (queryClient) =>
      valuesOf(
        (await reread(queryClient, getListRolesQueryOptions())).find((fresh) => fresh.id === id) ??
          role,
      ),
  });
  const chosen = splitChoices(useWatch({ control: form.control, name: 'capabilities' }));

  return (
    <FormDialog
      title={t(id ? 'admin.roles.edit' : 'admin.roles.create')}
      submitLabel={t(id ? 'app.global.save' : 'app.global.create')}
      size="lg"
      form={form}
      isComplete={hasChanges || !id}
      sharedEdit={id ? shared : undefined}
      onSubmit={(data) => (id ? update.mutateAsync({ id, data }) : create.mutateAsync({ data }))}
      onSaved={() => toastSuccess(t('admin.roles.saved'))}
      onClose={onClose}
    >
      <Grid templateColumns={{ base: '1fr', sm: '3fr 2fr' }} gap="5">
        <Stack gap="4">
          <TextField control={form.control} {...name} />
          {CAPABILITY_GROUPS.map(({ label, capabilities }) => (
            <CheckGroupField
              key={label}
              control={form.control}
              name="capabilities"
              label={t(label)}
              options={capabilities.map((capability) => ({
                value: onWire(capability),
                label: t(CAPABILITY_LABELS[capability]),
                hint: t(
                  holds(user, capability) ? CAPABILITY_HINTS[capability] : 'admin.roles.not_yours',
                ),
                disabled: !holds(user, capability),
              }))}
            />
          ))}
        </Stack>
        <MenuPreview capabilities={chosen} />
      </Grid>
    </FormDialog>
  );
}
