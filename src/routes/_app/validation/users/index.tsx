import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { prefetchList } from '@/components/list/list-state';
import { customerList } from '@/features/customers/customer-list';
import type { Search } from '@/lib/urls';
export const Route = createFileRoute('/_app/validation/users/')({
  validateSearch: (search: Search) => search,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, customerList, deps),
  component: () => <ListPage list={customerList} />,
});
