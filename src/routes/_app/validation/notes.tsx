import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { listSearch } from '@/components/list/list-search';
import { prefetchList } from '@/components/list/list-state';
import { noteList, type NoteListSearch } from '@/features/notes/note-list';

export const Route = createFileRoute('/_app/validation/notes')({
  validateSearch: listSearch<NoteListSearch>,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, noteList, deps),
  component: () => <ListPage list={noteList} />,
});
