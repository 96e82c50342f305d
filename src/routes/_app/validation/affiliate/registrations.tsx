import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { listSearch } from '@/components/list/list-search';
import { prefetchList } from '@/components/list/list-state';
import { referralList, type ReferralListSearch } from '@/features/affiliates/traffic-lists';

export const Route = createFileRoute('/_app/validation/affiliate/registrations')({
  validateSearch: listSearch<ReferralListSearch>,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, referralList, deps),
  component: () => <ListPage list={referralList} />,
});
