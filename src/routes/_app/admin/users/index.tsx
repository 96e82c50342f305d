import { createFileRoute } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';

import { ListPage } from '@/components/list/list-page';
import { listSearch } from '@/components/list/list-search';
import { prefetchList } from '@/components/list/list-state';
import { NewStaffDialog } from '@/features/staff/staff-dialogs';
import { staffList, type StaffListSearch } from '@/features/staff/staff-list';
import { CreateButton } from '@/ui/dialog/create-button';

export const Route = createFileRoute('/_app/admin/users/')({
  validateSearch: listSearch<StaffListSearch>,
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
