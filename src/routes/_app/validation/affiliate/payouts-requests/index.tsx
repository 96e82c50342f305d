import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { prefetchList } from '@/components/list/list-state';
import { payoutList } from '@/features/affiliates/payouts/payout-list';
import type { Search } from '@/lib/urls';

export const Route = createFileRoute('/_app/validation/affiliate/payouts-requests/')({
  validateSearch: (search: Search) => search,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, payoutList, deps),
  component: () => <ListPage list={payoutList} />,
});
