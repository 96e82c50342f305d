import { chakra, Stack } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import type { LogEntry } from '@/api/generated/model';
import { changesOf } from '@/components/log-entries';
import { InParts, TextInParts } from '@/ui/values/in-parts';
import { JsonTree } from '@/ui/values/json-tree';
import { Faint } from '@/ui/values/text';

const show = (value: unknown) =>
  value === undefined || value === null || value === ''
    ? '–'
    : typeof value === 'string'
      ? value
      : JSON.stringify(value);

/** Skips deletions, and the nested fields of a created record, which the JSON tree shows. */
const editsOf = (entry: LogEntry) =>
  changesOf(entry).flatMap(({ name, before, after }) =>
    Object.keys({ ...before, ...after })
      .filter((field) => after && (before ?? (field !== 'id' && typeof after[field] !== 'object')))
      .map((field) => ({
        name,
        field,
        before: show(before?.[field]),
        after: show(after?.[field]),
      })),
  );

export function EventData({ entry }: { entry: LogEntry }) {
  const { t } = useTranslation();
  const edits = editsOf(entry);

  return (
    <Stack gap="3">
      {edits.length > 0 && (
        <InParts items={edits}>
          {(shown) => (
            <Stack as="ul" aria-label={t('admin.history.changes')} gap="1">
              {shown.map(({ name, field, before, after }, index) => (
                <li key={index}>
                  {name !== entry.record?.name && name !== entry.dataIdentifier && (
                    <Faint>{name} </Faint>
                  )}
                  <code>{field}</code>:{' '}
                  <chakra.del color="fg.muted">
                    <TextInParts text={before} />
                  </chakra.del>{' '}
                  →{' '}
                  <chakra.ins fontWeight="semibold" textDecoration="none">
                    <TextInParts text={after} />
                  </chakra.ins>
                </li>
              ))}
            </Stack>
          )}
        </InParts>
      )}
      <JsonTree value={entry.eventData ?? {}} />
    </Stack>
  );
}
