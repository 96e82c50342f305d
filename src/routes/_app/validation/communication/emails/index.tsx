import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { listSearch } from '@/components/list/list-search';
import { prefetchList } from '@/components/list/list-state';
import { emailList, type EmailListSearch } from '@/features/communication/email-list';
import { WriteEmailButton } from '@/features/communication/write-email';
export const Route = createFileRoute('/_app/validation/communication/emails/')({
  validateSearch: listSearch<EmailListSearch>,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, emailList, deps),
  component: () => (
    <ListPage list={emailList} actions={<WriteEmailButton variant="solid" color="brand" />} />
  ),
});
