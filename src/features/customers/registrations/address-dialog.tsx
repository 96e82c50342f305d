import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';

import {
  useListCustomers,
  useListUnfinishedRegistrations,
  useUpdateRegistration,
} from '@/api/generated/customers';
import type { UnfinishedRegistration } from '@/api/generated/model';
import { updateRegistrationBody } from '@/api/generated/zod/customers';
import type { ActionDialogProps } from '@/components/actions/action';
import { searchParams } from '@/components/search/source';
import { toEmail } from '@/lib/pasted';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { toastSuccess } from '@/ui/feedback/toast';
import { useHasChanges } from '@/ui/form/baseline';
import { formSchema } from '@/ui/form/form-schema';
import { emailField } from '@/ui/form/schemas';
import { TextField } from '@/ui/form/text-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { useDebounced } from '@/ui/hooks/use-debounced';

const schema = formSchema(updateRegistrationBody, { email: emailField });

/** Says who else has the address that is being typed. */
function useWhyTaken(id: number, typed: string) {
  const email = toEmail(useDebounced(typed)).toLowerCase();
  const options = { query: { enabled: schema.safeParse({ email }).success } };
  const customers = useListCustomers(searchParams(email), options).data?.data;
  const registrations = useListUnfinishedRegistrations(searchParams(email), options).data?.data;
  const hasIt = (other: { email: string }) => other.email.toLowerCase() === email;

  if (customers?.some(hasIt)) return 'app.product.cause.email_taken';
  return registrations?.some((other) => other.id !== id && hasIt(other))
    ? 'app.product.cause.registration_email_taken'
    : undefined;
}

export default function AddressDialog({
  row: { id, email },
  onClose,
}: ActionDialogProps<UnfinishedRegistration>) {
  const { t } = useTranslation();
  const update = useUpdateRegistration();
  const form = useSchemaForm(schema, { email });
  const whyTaken = useWhyTaken(id, useWatch({ control: form.control, name: 'email' }));

  return (
    <FormDialog
      title={t('admin.registrations.correct')}
      submitLabel={t('admin.registrations.save_and_send')}
      form={form}
      warning={whyTaken && !form.formState.errors.email ? t(whyTaken) : undefined}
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
