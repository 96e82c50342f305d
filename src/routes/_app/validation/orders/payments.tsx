import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { listSearch } from '@/components/list/list-search';
import { prefetchList } from '@/components/list/list-state';
import { paymentList, type PaymentListSearch } from '@/features/orders/payment-list';

export const Route = createFileRoute('/_app/validation/orders/payments')({
  validateSearch: listSearch<PaymentListSearch>,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, paymentList, deps),
  component: () => <ListPage list={paymentList} />,
});
