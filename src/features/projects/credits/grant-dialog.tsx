import { t } from 'i18next';
import { useTranslation } from 'react-i18next';
import * as z from 'zod/mini';

import type { Project } from '@/api/generated/model';
import { useGrantCredits } from '@/api/generated/projects';
import { endOfDay, today } from '@/lib/dates';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { toastSuccess } from '@/ui/feedback/toast';
import { DateField } from '@/ui/form/date-fields';
import { amountField, comingDayField, optionalField, reasonField } from '@/ui/form/schemas';
import { TextField } from '@/ui/form/text-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';

const MOST_CREDITS = 1_000_000;

const schema = z.object({
  credits: amountField.check(
    z.lte(MOST_CREDITS, { error: () => t('app.global.field.too_big', { max: MOST_CREDITS }) }),
  ),
  reason: reasonField,
  validTo: optionalField(comingDayField),
});

export function GrantDialog({ project, onClose }: { project: Project; onClose: () => void }) {
  const { t } = useTranslation();
  const grant = useGrantCredits();
  const form = useSchemaForm(schema, { credits: '', reason: '', validTo: '' });

  return (
    <FormDialog
      title={t('admin.credits.grant')}
      submitLabel={t('admin.credits.grant_submit')}
      form={form}
      onSubmit={({ validTo, ...credits }) =>
        grant.mutateAsync({
          id: project.id,
          data: { ...credits, validTo: validTo && endOfDay(validTo).toISOString() },
        })
      }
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
