import { Box, Grid } from '@chakra-ui/react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';

import { useInviteProjectMember } from '@/api/generated/projects';
import { inviteProjectMemberBody } from '@/api/generated/zod/projects';
import { toastSuccess } from '@/ui/feedback/toast';
import { Form, SubmitButton } from '@/ui/form/form';
import { FormError } from '@/ui/form/form-error';
import { formSchema } from '@/ui/form/form-schema';
import { emailField, textField } from '@/ui/form/schemas';
import { TextField } from '@/ui/form/text-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';

import { RoleField } from './role-field';

const schema = formSchema(inviteProjectMemberBody, { email: emailField, role: textField });

export function InviteForm({ projectId }: { projectId: number }) {
  const { t } = useTranslation();
  const invite = useInviteProjectMember();
  const form = useSchemaForm(schema, { email: '', role: '' }, 'onSubmit');
  const { email, role } = useWatch({ control: form.control });

  return (
    <Form
      aria-label={t('admin.team.invite_title')}
      form={form}
      clearsOnSave
      onSubmit={(invitation) => invite.mutateAsync({ data: { projectId, ...invitation } })}
      onSaved={() => toastSuccess(t('admin.team.invited'))}
      gap="3"
      p="4"
      borderTopWidth="1px"
    >
      <Grid
        templateColumns={{ base: '1fr', md: 'minmax(0, 22rem) minmax(0, 14rem) auto' }}
        justifyContent="start"
        alignItems="start"
        gap="3"
      >
        <TextField
          control={form.control}
          name="email"
          label={t('app.global.email')}
          inputMode="email"
        />
        <RoleField control={form.control} name="role" />
        <Box asChild mt={{ md: '1.625rem' }}>
          <SubmitButton variant="outline" color="gray" disabled={!email?.trim() || !role}>
            {t('admin.team.invite')}
          </SubmitButton>
        </Box>
      </Grid>
      <FormError />
    </Form>
  );
}
