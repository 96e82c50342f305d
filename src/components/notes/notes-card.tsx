import { Box, Flex, Text } from '@chakra-ui/react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';

import type { Note } from '@/api/generated/model';
import { createCustomerNoteBody } from '@/api/generated/zod/customers';
import { useServerHas } from '@/api/known-abilities';
import { byId, mutates } from '@/components/actions/mutates';
import { useRowActions } from '@/components/actions/row-actions';
import { today } from '@/lib/dates';
import { formatDay } from '@/lib/format';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';
import { CardForm } from '@/ui/form/card-form';
import { formSchema } from '@/ui/form/form-schema';
import { textField } from '@/ui/form/schemas';
import { TextareaField } from '@/ui/form/textarea-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { SectionCard } from '@/ui/layout/section-card';
import { Badge } from '@/ui/values/badge';

import { markDone, pinActions, setDay, signatureOf } from './note-actions';
import { NOTE_CALLS, type Noted } from './note-calls';

/** The three calls that write a note take the same body. */
const schema = formSchema(createCustomerNoteBody, { text: textField });

/** Staff notes on a customer, an order or a project. A server without them gets no card. */
export function NotesCard(record: Noted) {
  return useServerHas()(NOTE_CALLS[record.kind].needs) && <Notes {...record} />;
}

function Notes({ kind, id }: Noted) {
  const { t } = useTranslation();
  const calls = NOTE_CALLS[kind];
  const query = useQuery(calls.list(id));
  const create = useMutation(calls.create());
  const form = useSchemaForm(schema, { text: '' }, 'onSubmit');
  const actions = useRowActions<Note>(
    [
      ...pinActions,
      setDay,
      markDone,
      {
        label: 'admin.notes.delete',
        ...mutates(calls.remove, byId),
        question: { text: 'admin.notes.delete_text' },
        done: 'admin.notes.deleted',
      },
    ],
    signatureOf,
  );

  const renderNote = (note: Note) => (
    <Box as="li" key={note.id} px="4" py="3" borderTopWidth="1px" borderColor="border.muted">
      <Text whiteSpace="pre-wrap" overflowWrap="anywhere">
        {note.text}
      </Text>
      <Text mt="1" color="fg.muted" textStyle="xs">
        {signatureOf(note)}
        {note.dueOn && (
          <Badge color={note.dueOn <= today() ? 'orange' : 'gray'} isTrailing>
            {t('admin.notes.comes_up', { day: formatDay(note.dueOn) })}
          </Badge>
        )}
      </Text>
      <Flex wrap="wrap" rowGap="1.5" mt="2" ms="-1.5">
        {actions.column.cell(note)}
      </Flex>
    </Box>
  );

  return (
    <SectionCard title={t('admin.notes.title')} hint={t('admin.notes.hint')}>
      <QueryContent query={query} skeleton={<SkeletonRows count={3} />}>
        {(notes) => (
          <>
            <CardForm
              form={form}
              clearsOnSave
              submitLabel={t('admin.notes.add')}
              onSubmit={(data) => create.mutateAsync({ id, data })}
            >
              <TextareaField
                control={form.control}
                name="text"
                label={t('admin.notes.new')}
                hideLabel
              />
            </CardForm>
            <ul>{notes?.map(renderNote)}</ul>
          </>
        )}
      </QueryContent>
      {actions.dialog}
    </SectionCard>
  );
}
