import { createFileRoute } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';

import { useListRoles } from '@/api/generated/roles';
import { getGetStaffMemberQueryOptions, useGetStaffMember } from '@/api/generated/staff';
import { prefetchRecord } from '@/api/prefetch';
import { RecordActions } from '@/components/actions/record-actions';
import { CardColumns, CardStack, RecordPage } from '@/components/record-page';
import { RecentActionsCard } from '@/features/logs/recent-actions-card';
import { staffActions } from '@/features/staff/staff-actions';
import { RightsCard, StaffSummary } from '@/features/staff/staff-cards';
import { StaffBadge } from '@/features/staff/staff-state';
import { parseId } from '@/lib/numbers';
import { mayOpen } from '@/session/access';
import { fullName, useCurrentUser } from '@/session/current-user';

export const Route = createFileRoute('/_app/admin/users/$id')({
  loader: ({ context, params }) =>
    prefetchRecord(context.queryClient, getGetStaffMemberQueryOptions, params.id),
  component: StaffMemberPage,
});

function StaffMemberPage() {
  const { t } = useTranslation();
  const user = useCurrentUser();
  const query = useGetStaffMember(parseId(Route.useParams().id) ?? 0);

  // A server that has roles follows the contract, so it also accepts a password.
  const roles = useListRoles();
  return (
    <RecordPage
      query={query}
      list={{ label: t('admin.staff.title'), link: { to: '/admin/users' } }}
      kind={t('admin.staff.member')}
      notFoundText={t('admin.staff.not_found')}
      header={(member) => ({
        title: fullName(member),
        detail: member.roleName,
        status: <StaffBadge member={member} />,
        actions: (
          <RecordActions
            record={member}
            name={fullName(member)}
            actions={staffActions(user, roles.isSuccess)}
          />
        ),
      })}
    >
      {(member) => (
        <CardStack>
          <CardColumns>
            <CardStack>
              <RightsCard member={member} />
            </CardStack>
            <CardStack>
              <StaffSummary member={member} />
            </CardStack>
          </CardColumns>
          {mayOpen(user, '/admin/logs') && <RecentActionsCard staffId={member.id} />}
        </CardStack>
      )}
    </RecordPage>
  );
}
