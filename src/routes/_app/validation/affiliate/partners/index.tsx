import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { listSearch } from '@/components/list/list-search';
import { prefetchList } from '@/components/list/list-state';
import { FunnelCard } from '@/features/affiliates/partners/funnel-card';
import { partnerList, type PartnerListSearch } from '@/features/affiliates/partners/partner-list';

export const Route = createFileRoute('/_app/validation/affiliate/partners/')({
  validateSearch: listSearch<PartnerListSearch>,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, partnerList, deps),
  component: () => <ListPage list={partnerList} summary={<FunnelCard />} />,
});
