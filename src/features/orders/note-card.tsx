import { useQueryClient } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import * as z from 'zod/mini';

import type { Order } from '@/api/generated/model';
import { getGetOrderQueryOptions, useUpdateInvoiceNote } from '@/api/generated/orders';
import { updateInvoiceNoteBodyNoteMax } from '@/api/generated/zod/orders';
import { reread } from '@/api/prefetch';
import { toastSuccess } from '@/ui/feedback/toast';
import { CardForm } from '@/ui/form/card-form';
import { TextareaField } from '@/ui/form/textarea-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { useSharedEdit } from '@/ui/form/use-shared-edit';
import { SectionCard } from '@/ui/layout/section-card';

// The generated schema would bring all of zod to every order's page.
const schema = z.object({ note: z.string().check(z.maxLength(updateInvoiceNoteBodyNoteMax)) });

const noteOf = ({ note }: Order) => ({ note: note ?? '' });

export function NoteCard({ order }: { order: Order }) {
  const { t } = useTranslation();
  const updateNote = useUpdateInvoiceNote();
  const queryClient = useQueryClient();
  const values = noteOf(order);
  const form = useSchemaForm(schema, values);
  const shared = useSharedEdit(form, {
    values,
    reread: async () => noteOf(await reread(queryClient, getGetOrderQueryOptions(order.id))),
    fields: [{ name: 'note', label: t('admin.orders.note') }],
  });

  return (
    <SectionCard
      title={t('admin.orders.note')}
      hint={t(order.note === undefined ? 'admin.orders.note_unsent' : 'admin.orders.note_hint')}
    >
      <CardForm
        form={form}
        beforeSubmit={shared.beforeSubmit}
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
      {shared.dialog}
    </SectionCard>
  );
}
