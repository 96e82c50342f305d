import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { prefetchList } from '@/components/list/list-state';
import { clickList } from '@/features/affiliates/traffic-lists';
import type { Search } from '@/lib/urls';

export const Route = createFileRoute('/_app/validation/affiliate/click-throughs')({
  validateSearch: (search: Search) => search,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, clickList, deps),
  component: () => <ListPage list={clickList} />,
});
