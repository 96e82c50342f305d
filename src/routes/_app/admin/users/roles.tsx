import { createFileRoute } from '@tanstack/react-router';

import { getListRolesQueryOptions } from '@/api/generated/roles';
import { prefetch } from '@/api/prefetch';
import { RolesPage } from '@/features/roles/roles-page';

export const Route = createFileRoute('/_app/admin/users/roles')({
  loader: ({ context }) => prefetch(context.queryClient, getListRolesQueryOptions()),
  component: RolesPage,
});
