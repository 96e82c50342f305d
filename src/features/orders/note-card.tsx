import { useTranslation } from 'react-i18next';

import type { Order } from '@/api/generated/model';
import { useUpdateInvoiceNote } from '@/api/generated/orders';
import { updateInvoiceNoteBody } from '@/api/generated/zod/orders';
import { CardForm } from '@/ui/form/card-form';
import { TextareaField } from '@/ui/form/text-fields';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { SectionCard } from '@/ui/section-card';
import { toastSuccess } from '@/ui/toast';

export function NoteCard({ order }: { order: Order }) {
  const { t } = useTranslation();
  const updateNote = useUpdateInvoiceNote();
  const form = useSchemaForm(updateInvoiceNoteBody, { note: order.note ?? '' });

  return (
    <SectionCard title={t('admin.orders.note')} hint={t('admin.orders.note_hint')}>
      <CardForm
        form={form}
        onSubmit={(data) => updateNote.mutateAsync({ id: order.id, data })}
        onSaved={() => toastSuccess(t('admin.orders.note_saved'))}
      >
        <TextareaField
          control={form.control}
          name="note"
          label={t('admin.orders.note')}
          hideLabel
        />
      </CardForm>
    </SectionCard>
  );
}
