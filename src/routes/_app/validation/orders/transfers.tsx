import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { listSearch } from '@/components/list/list-search';
import { prefetchList } from '@/components/list/list-state';
import { transferList, type TransferListSearch } from '@/features/transfers/transfer-list';

export const Route = createFileRoute('/_app/validation/orders/transfers')({
  validateSearch: listSearch<TransferListSearch>,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, transferList, deps),
  component: () => <ListPage list={transferList} />,
});
