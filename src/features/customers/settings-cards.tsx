import { Stack, Text } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';

import { useSetCustomerPassword } from '@/api/generated/customers';
import type { Customer } from '@/api/generated/model';
import { setCustomerPasswordBody } from '@/api/generated/zod/customers';
import { RecordActions } from '@/components/actions/record-actions';
import { personName } from '@/lib/people';
import { toastSuccess } from '@/ui/feedback/toast';
import { CardForm } from '@/ui/form/card-form';
import { formSchema } from '@/ui/form/form-schema';
import { NewPasswordField } from '@/ui/form/password-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { SectionCard } from '@/ui/layout/section-card';

import { accessActions } from './customer-actions';

export function BlockCard({ customer }: { customer: Customer }) {
  const { t } = useTranslation();
  const action = customer.blocked ? 'unblock' : 'block';
  if (customer.blocked === undefined)
    return (
      <SectionCard title={t('admin.customers.access')}>
        <Text p="4" color="fg.muted">
          {t('admin.customers.no_blocking')}
        </Text>
      </SectionCard>
    );

  return (
    <SectionCard title={t('admin.customers.access')}>
      <Stack align="start" gap="3" p="4">
        <Text>{t(`admin.customers.${action}.state`)}</Text>
        <RecordActions record={customer} name={personName(customer)} actions={accessActions} />
      </Stack>
    </SectionCard>
  );
}

const passwordSchema = formSchema(setCustomerPasswordBody, { password: z.string() });

export function PasswordCard({ customer: { id } }: { customer: Customer }) {
  const { t } = useTranslation();
  const setPassword = useSetCustomerPassword({ mutation: { gcTime: 0 } });
  const form = useSchemaForm(passwordSchema, { password: '' }, 'onSubmit');

  return (
    <SectionCard title={t('admin.customers.password')}>
      <CardForm
        form={form}
        clearsOnSave
        onSubmit={(data) => setPassword.mutateAsync({ id, data })}
        onSaved={() => toastSuccess(t('admin.customers.password_saved'))}
      >
        <NewPasswordField
          control={form.control}
          name="password"
          label={t('admin.customers.new_password')}
        />
      </CardForm>
    </SectionCard>
  );
}
