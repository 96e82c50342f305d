import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { prefetchList } from '@/components/list/list-state';
import { yearlyPlanList } from '@/features/queues/yearly-plan-list';
import type { Search } from '@/lib/urls';
export const Route = createFileRoute('/_app/validation/projects/yearly-invoicing-state')({
  validateSearch: (search: Search) => search,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, yearlyPlanList, deps),
  component: () => <ListPage list={yearlyPlanList} />,
});
