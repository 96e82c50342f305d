import { Box, Flex, Text } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import {
  getDeleteCustomerNoteMutationOptions,
  useCreateCustomerNote,
  useListCustomerNotes,
} from '@/api/generated/customers';
import type { Customer, CustomerNote } from '@/api/generated/model';
import { createCustomerNoteBody } from '@/api/generated/zod/customers';
import type { Action } from '@/components/actions/action';
import { byId, mutates } from '@/components/actions/mutates';
import { useRowActions } from '@/components/actions/row-actions';
import { formatDateTime } from '@/lib/format';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';
import { CardForm } from '@/ui/form/card-form';
import { formSchema } from '@/ui/form/form-schema';
import { textField } from '@/ui/form/schemas';
import { TextareaField } from '@/ui/form/textarea-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { SectionCard } from '@/ui/layout/section-card';

const schema = formSchema(createCustomerNoteBody, { text: textField });

const noteActions: Action<CustomerNote>[] = [
  {
    label: 'admin.notes.delete',
    ...mutates(getDeleteCustomerNoteMutationOptions, byId),
    question: { text: 'admin.notes.delete_text' },
    done: 'admin.notes.deleted',
  },
];

const signatureOf = ({ author, createdAt }: CustomerNote) =>
  `${author}, ${formatDateTime(createdAt)}`;

export function NotesCard({ customer: { id } }: { customer: Customer }) {
  const { t } = useTranslation();
  const query = useListCustomerNotes(id);
  const create = useCreateCustomerNote();
  const form = useSchemaForm(schema, { text: '' }, 'onSubmit');
  const actions = useRowActions(noteActions, signatureOf);

  return (
    <SectionCard title={t('admin.notes.title')} hint={t('admin.notes.hint')}>
      <QueryContent query={query} skeleton={<SkeletonRows count={3} />}>
        {(notes) => (
          <>
            <CardForm
              form={form}
              clearsOnSave
              onSubmit={(data) => create.mutateAsync({ id, data })}
            >
              <TextareaField
                control={form.control}
                name="text"
                label={t('admin.notes.new')}
                hideLabel
              />
            </CardForm>
            <ul>
              {notes?.map((note) => (
                <Box
                  as="li"
                  key={note.id}
                  px="4"
                  py="3"
                  borderTopWidth="1px"
                  borderColor="border.muted"
                >
                  <Text whiteSpace="pre-wrap" overflowWrap="anywhere">
                    {note.text}
                  </Text>
                  <Flex
                    align="center"
                    justify="space-between"
                    mt="1"
                    color="fg.muted"
                    textStyle="xs"
                  >
                    {signatureOf(note)}
                    {actions.column.cell(note)}
                  </Flex>
                </Box>
              ))}
            </ul>
          </>
        )}
      </QueryContent>
      {actions.dialog}
    </SectionCard>
  );
}
