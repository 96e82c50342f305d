import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { listSearch } from '@/components/list/list-search';
import { prefetchList } from '@/components/list/list-state';
import { customerList, type CustomerListSearch } from '@/features/customers/customer-list';
export const Route = createFileRoute('/_app/validation/users/')({
  validateSearch: listSearch<CustomerListSearch>,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, customerList, deps),
  component: () => <ListPage list={customerList} />,
});
