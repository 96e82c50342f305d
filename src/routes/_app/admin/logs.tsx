import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { listSearch } from '@/components/list/list-search';
import { prefetchList } from '@/components/list/list-state';
import { logList, type LogListSearch } from '@/features/logs/log-list';

export const Route = createFileRoute('/_app/admin/logs')({
  validateSearch: listSearch<LogListSearch>,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, logList, deps),
  component: () => <ListPage list={logList} />,
});
