import { useTranslation } from 'react-i18next';
import * as z from 'zod';

import type { Order } from '@/api/generated/model';
import { getGetOrderQueryOptions, useUpdateInvoiceNote } from '@/api/generated/orders';
import { updateInvoiceNoteBody } from '@/api/generated/zod/orders';
import { reread } from '@/api/prefetch';
import { toastSuccess } from '@/ui/feedback/toast';
import { CardForm } from '@/ui/form/card-form';
import { formSchema } from '@/ui/form/form-schema';
import { TextareaField } from '@/ui/form/textarea-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { useSharedEdit } from '@/ui/form/use-shared-edit';

const schema = formSchema(updateInvoiceNoteBody, { note: z.string() });

const noteOf = ({ note }: Order) => ({ note: note ?? '' });

export default function NoteForm({ order, onClose }: { order: Order; onClose: () => void }) {
  const { t } = useTranslation();
  const updateNote = useUpdateInvoiceNote();
  const values = noteOf(order);
  const form = useSchemaForm(schema, values);
  const shared = useSharedEdit(form, {
    values,
    reread: async (queryClient) =>
      noteOf(await reread(queryClient, getGetOrderQueryOptions(order.id))),
    fields: [{ name: 'note', label: t('admin.orders.note') }],
  });

  return (
    <CardForm
      form={form}
      sharedEdit={shared}
      onSubmit={(data) => updateNote.mutateAsync({ id: order.id, data })}
      onSaved={() => toastSuccess(t('admin.orders.note_saved'))}
      onClose={onClose}
    >
      <TextareaField
        control={form.control}
        name="note"
        label={t('admin.orders.note')}
        hideLabel
        autoFocus
      />
    </CardForm>
  );
}
