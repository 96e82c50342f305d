import { useTranslation } from 'react-i18next';

import type { ProjectProduct } from '@/api/generated/model';
import { getGetProjectQueryOptions, useUpdateTariff } from '@/api/generated/projects';
import { updateTariffBody } from '@/api/generated/zod/projects';
import { reread } from '@/api/prefetch';
import type { ActionDialogProps } from '@/components/actions/action';
import { says } from '@/i18n/texts';
import { localDateTimeOf } from '@/lib/dates';
import { requireId } from '@/lib/failure';
import { EditDialog } from '@/ui/dialog/edit-dialog';
import { DateField } from '@/ui/form/date-fields';
import { formSchema } from '@/ui/form/form-schema';
import { dateTimeField, optionalField } from '@/ui/form/schemas';
import { useSchemaForm } from '@/ui/form/use-schema-form';

/** A date that is already set can be changed, but not cleared. */
const dateOf = (saved: string | null | undefined) =>
  saved ? dateTimeField : optionalField(dateTimeField);

const datesSchema = (tariff: ProjectProduct) =>
  formSchema(updateTariffBody, {
    validFrom: dateOf(tariff.validFrom),
    validTo: dateOf(tariff.validTo),
  }).refine(({ validFrom, validTo }) => !validFrom || !validTo || validTo > validFrom, {
    path: ['validTo'],
    ...says('app.product.cause.ends_before_start'),
  });

const valuesOf = ({ validFrom, validTo }: ProjectProduct) => ({
  validFrom: validFrom ? localDateTimeOf(new Date(validFrom)) : '',
  validTo: validTo ? localDateTimeOf(new Date(validTo)) : '',
});

export function DatesDialog({ row: tariff, onClose }: ActionDialogProps<ProjectProduct>) {
  const { t } = useTranslation();
  const update = useUpdateTariff();
  const values = valuesOf(tariff);
  const form = useSchemaForm(datesSchema(tariff), values);
  const fields = [
    { name: 'validFrom' as const, label: t('admin.projects.valid_from') },
    { name: 'validTo' as const, label: t('admin.projects.valid_to') },
  ];

  // Send only changed dates, since the fields would cut the seconds off the others.
  const ifChanged = (name: keyof typeof values, time: string | undefined) =>
    form.getFieldState(name).isDirty ? time : undefined;

  return (
    <EditDialog
      title={t('admin.tariffs.change_dates')}
      form={form}
      values={values}
      fields={fields}
      reread={async (queryClient) => {
        const { project } = await reread(queryClient, getGetProjectQueryOptions(tariff.projectId));
        return valuesOf(project.projectProducts.find(({ id }) => id === tariff.id) ?? tariff);
      }}
      onSubmit={({ validFrom, validTo }) =>
        update.mutateAsync({
          id: requireId(tariff),
          data: {
            validFrom: ifChanged('validFrom', validFrom),
            validTo: ifChanged('validTo', validTo),
          },
        })
      }
      savedText={t('admin.tariffs.dates_saved')}
      onClose={onClose}
    >
      {fields.map((field) => (
        <DateField key={field.name} control={form.control} {...field} withTime />
      ))}
    </EditDialog>
  );
}
