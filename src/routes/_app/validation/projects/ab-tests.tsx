import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { listSearch } from '@/components/list/list-search';
import { prefetchList } from '@/components/list/list-state';
import { abTestList, type AbTestListSearch } from '@/features/queues/ab-test-list';
export const Route = createFileRoute('/_app/validation/projects/ab-tests')({
  validateSearch: listSearch<AbTestListSearch>,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, abTestList, deps),
  component: () => <ListPage list={abTestList} />,
});
