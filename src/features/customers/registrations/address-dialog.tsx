import { useTranslation } from 'react-i18next';

import { useUpdateRegistration } from '@/api/generated/customers';
import type { UnfinishedRegistration } from '@/api/generated/model';
import { updateRegistrationBody } from '@/api/generated/zod/customers';
import type { ActionDialogProps } from '@/components/actions/action';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { toastSuccess } from '@/ui/feedback/toast';
import { useHasChanges } from '@/ui/form/baseline';
import { formSchema } from '@/ui/form/form-schema';
import { textField } from '@/ui/form/schemas';
import { TextField } from '@/ui/form/text-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';

const schema = formSchema(updateRegistrationBody, { email: textField });

export default function AddressDialog({
  row: { id, email },
  onClose,
}: ActionDialogProps<UnfinishedRegistration>) {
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
