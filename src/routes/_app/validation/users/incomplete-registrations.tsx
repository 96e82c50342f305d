import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { listSearch } from '@/components/list/list-search';
import { prefetchList } from '@/components/list/list-state';
import {
  registrationList,
  type RegistrationListSearch,
} from '@/features/customers/registrations/registration-list';
export const Route = createFileRoute('/_app/validation/users/incomplete-registrations')({
  validateSearch: listSearch<RegistrationListSearch>,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, registrationList, deps),
  component: () => <ListPage list={registrationList} />,
});
