import { useTranslation } from 'react-i18next';

import type { Note } from '@/api/generated/model';
import { useUpdateNote } from '@/api/generated/notes';
import { updateNoteBody } from '@/api/generated/zod/notes';
import type { ActionDialogProps } from '@/components/actions/action';
import { says } from '@/i18n/texts';
import { shiftDay, today } from '@/lib/dates';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { DateField } from '@/ui/form/date-fields';
import { formSchema } from '@/ui/form/form-schema';
import { dayField } from '@/ui/form/schemas';
import { useSchemaForm } from '@/ui/form/use-schema-form';

const schema = formSchema(updateNoteBody, {
  dueOn: dayField.refine((day) => day >= today(), says('app.product.cause.before_today')),
});

export default function DayDialog({ row: { id, dueOn }, onClose }: ActionDialogProps<Note>) {
  const { t } = useTranslation();
  const update = useUpdateNote();
  const form = useSchemaForm(schema, {
    dueOn: dueOn && dueOn > today() ? dueOn : shiftDay(today(), { days: 1 }),
  });

  return (
    <FormDialog
      title={t('admin.notes.set_day')}
      submitLabel={t('app.global.save')}
      form={form}
      onSubmit={(data) => update.mutateAsync({ id, data })}
      onClose={onClose}
    >
      <DateField
        control={form.control}
        name="dueOn"
        label={t('admin.notes.due_on')}
        hint={t('admin.notes.due_hint')}
        min={today()}
      />
    </FormDialog>
  );
}
