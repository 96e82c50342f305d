import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { listSearch } from '@/components/list/list-search';
import { prefetchList } from '@/components/list/list-state';
import { overlimitList, type OverlimitListSearch } from '@/features/queues/overlimit-list';
export const Route = createFileRoute('/_app/validation/projects/overlimits')({
  validateSearch: listSearch<OverlimitListSearch>,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, overlimitList, deps),
  component: () => <ListPage list={overlimitList} />,
});
