import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { prefetchList } from '@/components/list/list-state';
import { logList } from '@/features/logs/log-list';
import type { Search } from '@/lib/urls';

export const Route = createFileRoute('/_app/admin/logs')({
  validateSearch: (search: Search) => search,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, logList, deps),
  component: () => <ListPage list={logList} />,
});
