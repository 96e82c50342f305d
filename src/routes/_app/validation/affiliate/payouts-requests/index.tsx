import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { listSearch } from '@/components/list/list-search';
import { prefetchList } from '@/components/list/list-state';
import { payoutList, type PayoutListSearch } from '@/features/affiliates/payouts/payout-list';

export const Route = createFileRoute('/_app/validation/affiliate/payouts-requests/')({
  validateSearch: listSearch<PayoutListSearch>,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, payoutList, deps),
  component: () => <ListPage list={payoutList} />,
});
