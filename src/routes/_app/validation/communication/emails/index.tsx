import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { prefetchList } from '@/components/list/list-state';
import { emailList } from '@/features/communication/email-list';
import { WriteEmailButton } from '@/features/communication/write-email';
import type { Search } from '@/lib/urls';
export const Route = createFileRoute('/_app/validation/communication/emails/')({
  validateSearch: (search: Search) => search,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, emailList, deps),
  component: () => (
    <ListPage
      list={emailList}
      actions={<WriteEmailButton variant="solid" colorPalette="brand" />}
    />
  ),
});
