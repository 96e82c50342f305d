import type { NoteFilter, NoteRow, NoteSort } from '@/api/generated/model';
import { getListNotesQueryOptions } from '@/api/generated/notes';
import { timed } from '@/components/list/columns';
import { dateValue } from '@/components/list/export/sheet';
import { yesNoFilter } from '@/components/list/filters/filters';
import { defineList, type List } from '@/components/list/list';
import type { ListSearch } from '@/components/list/list-search';
import { markDone, setDay } from '@/components/notes/note-actions';
import { recordLink } from '@/components/record-link';
import { startOfDay } from '@/lib/dates';

const filters = [
  yesNoFilter('due', 'admin.notes.due'),
  yesNoFilter('isPinned', 'admin.notes.pinned'),
];

export type NoteListSearch = ListSearch<typeof filters, NoteSort>;

export const noteList: List<NoteRow, NoteSort, NoteFilter> = defineList({
  id: 'notes',
  title: 'admin.notes.title',
  searchHint: 'admin.notes.search_hint',
  emptyText: 'admin.notes.empty',
  query: getListNotesQueryOptions,
  rowName: ({ record }) => record.name,
  rowLink: ({ record }) => recordLink(record.type, record.id),
  columns: [
    {
      id: 'record',
      header: 'admin.emails.related',
      layout: 'stretch',
      isPrimary: true,
      value: ({ record }) => record.name,
    },
    {
      id: 'text',
      header: 'admin.messages.text',
      layout: 'wrap',
      value: ({ text }) => text,
      cell: ({ text }) => text,
    },
    {
      id: 'created',
      header: 'app.global.created',
      sortKey: 'createdAt',
      below: 'author',
      ...timed(({ createdAt }: NoteRow) => createdAt),
    },
    { id: 'author', header: 'admin.history.who', isOptional: true, value: ({ author }) => author },
    {
      id: 'due',
      header: 'admin.notes.due_on',
      sortKey: 'dueOn',
      slot: 'amount',
      value: ({ dueOn }) => dateValue(dueOn && startOfDay(dueOn).toISOString()),
    },
  ],
  filters,
  views: [
    { label: 'admin.notes.due', filters: { due: 'yes' } },
    { label: 'admin.notes.pinned', filters: { isPinned: 'yes' } },
  ],
  rowActions: [setDay, markDone],
  bulkActions: [markDone],
});
