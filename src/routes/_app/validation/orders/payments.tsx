import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { prefetchList } from '@/components/list/list-state';
import { paymentList } from '@/features/orders/payment-list';
import type { Search } from '@/lib/urls';

export const Route = createFileRoute('/_app/validation/orders/payments')({
  validateSearch: (search: Search) => search,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, paymentList, deps),
  component: () => <ListPage list={paymentList} />,
});
