import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { listSearch } from '@/components/list/list-search';
import { prefetchList } from '@/components/list/list-state';
import { clickList, type ClickListSearch } from '@/features/affiliates/traffic-lists';

export const Route = createFileRoute('/_app/validation/affiliate/click-throughs')({
  validateSearch: listSearch<ClickListSearch>,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, clickList, deps),
  component: () => <ListPage list={clickList} />,
});
