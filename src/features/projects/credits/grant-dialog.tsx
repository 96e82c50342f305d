import { useTranslation } from 'react-i18next';

import type { Project } from '@/api/generated/model';
import { useGrantCredits } from '@/api/generated/projects';
import { grantCreditsBody } from '@/api/generated/zod/projects';
import type { ActionDialogProps } from '@/components/actions/action';
import { today } from '@/lib/dates';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { toastSuccess } from '@/ui/feedback/toast';
import { DateField } from '@/ui/form/date-fields';
import { formSchema } from '@/ui/form/form-schema';
import { amountField, lastDayField, optionalField, textField } from '@/ui/form/schemas';
import { TextField } from '@/ui/form/text-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';

const schema = formSchema(grantCreditsBody, {
  credits: amountField,
  reason: textField,
  validTo: optionalField(lastDayField),
});

export default function GrantDialog({ row: project, onClose }: ActionDialogProps<Project>) {
  const { t } = useTranslation();
  const grant = useGrantCredits();
  const form = useSchemaForm(schema, { credits: '', reason: '', validTo: '' });

  return (
    <FormDialog
      title={t('admin.credits.grant')}
      submitLabel={t('admin.credits.grant_submit')}
      form={form}
      onSubmit={(data) => grant.mutateAsync({ id: project.id, data })}
      onSaved={() => toastSuccess(t('admin.credits.granted'))}
      onClose={onClose}
    >
      <TextField
        control={form.control}
        name="credits"
        label={t('admin.credits.credits')}
        inputMode="decimal"
      />
      <TextField control={form.control} name="reason" label={t('app.global.reason')} />
      <DateField
        control={form.control}
        name="validTo"
        label={t('admin.credits.expires')}
        hint={t('admin.credits.expires_hint')}
        min={today()}
      />
    </FormDialog>
  );
}
