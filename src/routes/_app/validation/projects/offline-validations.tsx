import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { listSearch } from '@/components/list/list-search';
import { prefetchList } from '@/components/list/list-state';
import { offlineJobList, type OfflineJobListSearch } from '@/features/queues/offline-job-list';
export const Route = createFileRoute('/_app/validation/projects/offline-validations')({
  validateSearch: listSearch<OfflineJobListSearch>,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, offlineJobList, deps),
  component: () => <ListPage list={offlineJobList} />,
});
