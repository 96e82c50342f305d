import { Stack } from '@chakra-ui/react';
import type { FieldValues } from 'react-hook-form';
import { useTranslation } from 'react-i18next';

import { useListTeamRoles } from '@/api/generated/projects';
import { RefreshError } from '@/ui/feedback/query-content';
import { SelectField } from '@/ui/form/choice-fields';
import type { FieldProps } from '@/ui/form/field';

import { roleName } from './roles';

export function RoleField<Values extends FieldValues, Output>(
  field: Omit<FieldProps<Values, Output>, 'label'>,
) {
  const { t } = useTranslation();
  const roles = useListTeamRoles();
  return (
    <Stack w="full">
      <SelectField
        {...field}
        label={t('admin.team.role')}
        options={[
          { value: '', label: t(roles.isPending ? 'app.global.loading' : 'app.global.choose') },
          ...(roles.data ?? []).map(({ name }) => ({ value: name, label: roleName(name) })),
        ]}
      />
      <RefreshError query={roles} />
    </Stack>
  );
}
