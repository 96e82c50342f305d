import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { prefetchList } from '@/components/list/list-state';
import { registrationList } from '@/features/customers/registrations/registration-list';
import type { Search } from '@/lib/urls';
export const Route = createFileRoute('/_app/validation/users/incomplete-registrations')({
  validateSearch: (search: Search) => search,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, registrationList, deps),
  component: () => <ListPage list={registrationList} />,
});
