import { Box, Flex, Text } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';

import type { Note } from '@/api/generated/model';
import { useServerHas } from '@/api/known-abilities';
import { byId, mutates } from '@/components/actions/mutates';
import { useRowActions } from '@/components/actions/row-actions';
import { today } from '@/lib/dates';
import { formatDay } from '@/lib/format';
import { Button } from '@/ui/controls/button';
import { onDemand } from '@/ui/feedback/on-demand';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';
import { useInlineForm } from '@/ui/hooks/use-inline-form';
import { CardText, SectionCard } from '@/ui/layout/section-card';
import { Badge } from '@/ui/values/badge';
import { Faint } from '@/ui/values/text';

import { markDone, pinActions, setDay, signatureOf } from './note-actions';
import { NOTE_CALLS, type Noted } from './note-calls';

const NewNoteForm = onDemand(
  () => import('./new-note-form'),
  () => <SkeletonRows count={3} />,
);

/** Staff notes on a customer, an order or a project. A server without them gets no card. */
export function NotesCard(record: Noted) {
  return useServerHas()(NOTE_CALLS[record.kind].needs) && <Notes {...record} />;
}

function Notes({ kind, id }: Noted) {
  const { t } = useTranslation();
  const calls = NOTE_CALLS[kind];
  const query = useQuery(calls.list(id));
  const { isOpen, close, button } = useInlineForm(NewNoteForm.preload);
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
    <Box as="li" key={note.id} px="4" py="3">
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
    <SectionCard
      title={t('admin.notes.title')}
      hint={t('admin.notes.hint')}
      actions={
        query.data !== undefined && (
          <Button {...button} isSmall>
            {t('admin.notes.add')}
          </Button>
        )
      }
    >
      {isOpen && <NewNoteForm kind={kind} id={id} onClose={close} />}
      <QueryContent query={query} skeleton={<SkeletonRows count={1} />}>
        {(notes) =>
          notes?.length ? (
            <Box as="ul" divideY="1px" divideColor="border.muted">
              {notes.map(renderNote)}
            </Box>
          ) : (
            !isOpen && (
              <CardText>
                <Faint>{t('admin.notes.none')}</Faint>
              </CardText>
            )
          )
        }
      </QueryContent>
      {actions.dialog}
    </SectionCard>
  );
}
