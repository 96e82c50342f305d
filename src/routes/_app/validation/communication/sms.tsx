import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { listSearch } from '@/components/list/list-search';
import { prefetchList } from '@/components/list/list-state';
import { smsList, type SmsListSearch } from '@/features/communication/sms-list';
import { WriteSmsButton } from '@/features/communication/write-sms';
export const Route = createFileRoute('/_app/validation/communication/sms')({
  validateSearch: listSearch<SmsListSearch>,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, smsList, deps),
  component: () => (
    <ListPage list={smsList} actions={<WriteSmsButton variant="solid" color="brand" />} />
  ),
});
