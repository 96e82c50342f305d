import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { listSearch } from '@/components/list/list-search';
import { prefetchList } from '@/components/list/list-state';
import { yearlyPlanList, type YearlyPlanListSearch } from '@/features/queues/yearly-plan-list';
export const Route = createFileRoute('/_app/validation/projects/yearly-invoicing-state')({
  validateSearch: listSearch<YearlyPlanListSearch>,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, yearlyPlanList, deps),
  component: () => <ListPage list={yearlyPlanList} />,
});
