import { useTranslation } from 'react-i18next';
import * as z from 'zod/mini';

import { useUpdateRegistration } from '@/api/generated/customers';
import type { UnfinishedRegistration } from '@/api/generated/model';
import type { RowDialogProps } from '@/components/actions/action';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { toastSuccess } from '@/ui/feedback/toast';
import { useHasChanges } from '@/ui/form/form';
import { emailField } from '@/ui/form/schemas';
import { TextField } from '@/ui/form/text-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';

const schema = z.object({ email: emailField });

export function AddressDialog({
  row: { id, email },
  onClose,
}: RowDialogProps<UnfinishedRegistration>) {
  const { t } = useTranslation();
  const update = useUpdateRegistration();
  const form = useSchemaForm(schema, { email });

  return (
    <FormDialog
      title={t('admin.registrations.correct')}
      submitLabel={t('admin.registrations.save_and_send')}
      form={form}
      isComplete={useHasChanges(form)}
      onSubmit={(data) => update.mutateAsync({ id, data })}
      onSaved={() => toastSuccess(t('admin.registrations.corrected'))}
      onClose={onClose}
    >
      <TextField
        control={form.control}
        name="email"
        label={t('app.global.email')}
        inputMode="email"
      />
    </FormDialog>
  );
}
