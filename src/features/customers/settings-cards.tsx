import { Stack, Text } from '@chakra-ui/react';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod/mini';

import {
  getGetCustomerQueryOptions,
  useSetCustomerPassword,
  useUpdateCustomerAccount,
} from '@/api/generated/customers';
import type { Customer } from '@/api/generated/model';
import { Refused } from '@/lib/failure';
import { personName } from '@/lib/people';
import { ConfirmDialog } from '@/ui/dialog/confirm-dialog';
import { DialogButton } from '@/ui/dialog/dialog-button';
import { toastSuccess } from '@/ui/feedback/toast';
import { CardForm } from '@/ui/form/card-form';
import { NewPasswordField } from '@/ui/form/password-field';
import { newPasswordField } from '@/ui/form/schemas';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { SectionCard } from '@/ui/layout/section-card';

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
        <DialogButton
          color={customer.blocked ? undefined : 'fg.error'}
          dialog={(close) => <BlockDialog customer={customer} onClose={close} />}
        >
          {t(`admin.customers.${action}.label`)}
        </DialogButton>
      </Stack>
    </SectionCard>
  );
}

function BlockDialog({ customer, onClose }: { customer: Customer; onClose: () => void }) {
  const { t } = useTranslation();
  const update = useUpdateCustomerAccount();
  // What was asked stays asked, even if a colleague gets there first.
  const [action] = useState<'block' | 'unblock'>(customer.blocked ? 'unblock' : 'block');
  const name = personName(customer);
  const queryClient = useQueryClient();

  async function save() {
    const blocked = action === 'block';
    await update.mutateAsync({ id: customer.id, data: { blocked } });
    // A server may send the field and still drop it from a write. The write has refreshed the cache.
    const saved = await queryClient.query(getGetCustomerQueryOptions(customer.id));
    if (saved.blocked !== blocked) throw new Refused(t('admin.customers.change_dropped'));
  }

  return (
    <ConfirmDialog
      title={t(`admin.customers.${action}.title`, { name })}
      confirmLabel={t(`admin.customers.${action}.label`)}
      isHarmless={action === 'unblock'}
      onConfirm={save}
      onConfirmed={() => toastSuccess(t(`admin.customers.${action}.done`, { name }))}
      onClose={onClose}
    >
      {t(`admin.customers.${action}.text`)}
    </ConfirmDialog>
  );
}

const passwordSchema = z.object({ password: newPasswordField });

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
