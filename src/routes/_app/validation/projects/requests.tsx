import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { listSearch } from '@/components/list/list-search';
import { prefetchList } from '@/components/list/list-state';
import {
  requestList,
  type RequestListSearch,
  useCoverage,
} from '@/features/statistics/request-list';

export const Route = createFileRoute('/_app/validation/projects/requests')({
  validateSearch: listSearch<RequestListSearch>,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, requestList, deps),
  component: RequestLog,
});

function RequestLog() {
  return <ListPage list={requestList} note={useCoverage(Route.useSearch())} />;
}
