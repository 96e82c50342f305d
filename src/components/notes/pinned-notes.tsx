import { Stack, Text } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';

import { useServerHas } from '@/api/known-abilities';
import { Notice } from '@/ui/feedback/notice';

import { signatureOf } from './note-actions';
import { NOTE_CALLS, type Noted } from './note-calls';

/** What a colleague should read before acting on a record. */
export function PinnedNotes({ kind, id }: Noted) {
  const { t } = useTranslation();
  const { needs, list } = NOTE_CALLS[kind];
  const hasNotes = useServerHas()(needs);
  const query = useQuery({ ...list(id), enabled: hasNotes });
  const pinned = query.data?.filter(({ isPinned }) => isPinned) ?? [];
  if (hasNotes && query.isLoadingError)
    return <Notice status="warning">{t('admin.notes.not_loaded')}</Notice>;
  if (!hasNotes || pinned.length === 0) return null;

  return (
    <Stack gap="2">
      {pinned.map((note) => (
        <Notice
          key={note.id}
          status="warning"
          title={t('admin.notes.pinned_by', { signature: signatureOf(note) })}
        >
          <Text as="span" whiteSpace="pre-wrap">
            {note.text}
          </Text>
        </Notice>
      ))}
    </Stack>
  );
}
