import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { prefetchList } from '@/components/list/list-state';
import { orderList } from '@/features/orders/order-list';
import type { Search } from '@/lib/urls';

export const Route = createFileRoute('/_app/validation/orders/list')({
  validateSearch: (search: Search) => search,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, orderList, deps),
  component: () => <ListPage list={orderList} />,
});
