import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { prefetchList } from '@/components/list/list-state';
import { overlimitList } from '@/features/queues/overlimit-list';
import type { Search } from '@/lib/urls';
export const Route = createFileRoute('/_app/validation/projects/overlimits')({
  validateSearch: (search: Search) => search,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, overlimitList, deps),
  component: () => <ListPage list={overlimitList} />,
});
