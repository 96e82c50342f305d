import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { prefetchList } from '@/components/list/list-state';
import { FunnelCard } from '@/features/affiliates/partners/funnel-card';
import { partnerList } from '@/features/affiliates/partners/partner-list';
import type { Search } from '@/lib/urls';

export const Route = createFileRoute('/_app/validation/affiliate/partners/')({
  validateSearch: (search: Search) => search,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, partnerList, deps),
  component: () => <ListPage list={partnerList} summary={<FunnelCard />} />,
});
