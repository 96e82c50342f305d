import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { listSearch } from '@/components/list/list-search';
import { prefetchList } from '@/components/list/list-state';
import {
  conversionList,
  type ConversionListSearch,
} from '@/features/affiliates/conversions/conversion-list';

export const Route = createFileRoute('/_app/validation/affiliate/conversions/')({
  validateSearch: listSearch<ConversionListSearch>,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, conversionList, deps),
  component: () => <ListPage list={conversionList} />,
});
