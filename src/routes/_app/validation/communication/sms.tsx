import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { prefetchList } from '@/components/list/list-state';
import { smsList } from '@/features/communication/sms-list';
import { WriteSmsButton } from '@/features/communication/write-sms';
import type { Search } from '@/lib/urls';
export const Route = createFileRoute('/_app/validation/communication/sms')({
  validateSearch: (search: Search) => search,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, smsList, deps),
  component: () => (
    <ListPage list={smsList} actions={<WriteSmsButton variant="solid" colorPalette="brand" />} />
  ),
});
