import { createFileRoute } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';

import { ListPage } from '@/components/list/list-page';
import { prefetchList } from '@/components/list/list-state';
import { NewStaffDialog } from '@/features/staff/staff-dialogs';
import { staffList } from '@/features/staff/staff-list';
import type { Search } from '@/lib/urls';
import { CreateButton } from '@/ui/dialog/create-button';

export const Route = createFileRoute('/_app/admin/users/')({
  validateSearch: (search: Search) => search,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, staffList, deps),
  component: StaffPage,
});

function StaffPage() {
  const { t } = useTranslation();
  const create = (
    <CreateButton dialog={(close) => <NewStaffDialog onClose={close} />}>
      {t('admin.staff.create')}
    </CreateButton>
  );

  return <ListPage list={staffList} actions={create} />;
}
