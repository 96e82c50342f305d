import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { prefetchList } from '@/components/list/list-state';
import { abTestList } from '@/features/queues/ab-test-list';
import type { Search } from '@/lib/urls';
export const Route = createFileRoute('/_app/validation/projects/ab-tests')({
  validateSearch: (search: Search) => search,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, abTestList, deps),
  component: () => <ListPage list={abTestList} />,
});
