import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { prefetchList } from '@/components/list/list-state';
import { offlineJobList } from '@/features/queues/offline-job-list';
import type { Search } from '@/lib/urls';
export const Route = createFileRoute('/_app/validation/projects/offline-validations')({
  validateSearch: (search: Search) => search,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, offlineJobList, deps),
  component: () => <ListPage list={offlineJobList} />,
});
