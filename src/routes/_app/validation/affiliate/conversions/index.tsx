import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { prefetchList } from '@/components/list/list-state';
import { conversionList } from '@/features/affiliates/conversions/conversion-list';
import type { Search } from '@/lib/urls';

export const Route = createFileRoute('/_app/validation/affiliate/conversions/')({
  validateSearch: (search: Search) => search,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, conversionList, deps),
  component: () => <ListPage list={conversionList} />,
});
