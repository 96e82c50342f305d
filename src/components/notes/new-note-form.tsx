import { useMutation } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';

import { createCustomerNoteBody } from '@/api/generated/zod/customers';
import { CardForm } from '@/ui/form/card-form';
import { formSchema } from '@/ui/form/form-schema';
import { textField } from '@/ui/form/schemas';
import { TextareaField } from '@/ui/form/textarea-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';

import { NOTE_CALLS, type Noted } from './note-calls';

/** The three calls that write a note take the same body. */
const schema = formSchema(createCustomerNoteBody, { text: textField });

export default function NewNoteForm({ kind, id, onClose }: Noted & { onClose: () => void }) {
  const { t } = useTranslation();
  const create = useMutation(NOTE_CALLS[kind].create());
  const form = useSchemaForm(schema, { text: '' }, 'onSubmit');

  return (
    <CardForm form={form} onSubmit={(data) => create.mutateAsync({ id, data })} onClose={onClose}>
      <TextareaField
        control={form.control}
        name="text"
        label={t('admin.notes.new')}
        hideLabel
        autoFocus
      />
    </CardForm>
  );
}
