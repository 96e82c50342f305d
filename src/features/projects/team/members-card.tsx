import { t } from 'i18next';
import { useTranslation } from 'react-i18next';

import type { ProjectDetail } from '@/api/generated/model';
import {
  getRemoveProjectMemberMutationOptions,
  getResendInvitationMutationOptions,
  getRevokeInvitationMutationOptions,
  useListProjectMembers,
} from '@/api/generated/projects';
import type { Action } from '@/components/actions/action';
import { byId, mutates } from '@/components/actions/mutates';
import { useRowActions } from '@/components/actions/row-actions';
import { RecordLink } from '@/components/record-link';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';
import { SectionCard } from '@/ui/layout/section-card';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { type Status, StatusBadge } from '@/ui/values/status-badge';
import { Dash, Time } from '@/ui/values/values';

import { billingChange } from './billing-change';
import { InviteForm } from './invite-form';
import { listMembers, type Member } from './members';
import { RoleDialog } from './role-dialog';
import { roleName } from './roles';

const MEMBER_STATES = {
  user: { label: 'admin.team.accepted', color: 'green' },
  invitee: { label: 'admin.team.pending', color: 'orange' },
} satisfies Record<Member['kind'], Status>;

const columns: Column<Member>[] = [
  {
    id: 'name',
    header: 'admin.projects.user',
    cell: ({ kind, id, name, email }) => (
      <RecordLink kind="customer" id={kind === 'user' ? id : undefined}>
        {(kind === 'user' || name !== email) && name}
      </RecordLink>
    ),
  },
  { id: 'email', header: 'app.global.email', cell: ({ email }) => email ?? <Dash /> },
  { id: 'role', header: 'admin.team.role', cell: ({ role }) => roleName(role) },
  {
    id: 'state',
    header: 'app.global.state',
    cell: ({ kind }) => <StatusBadge value={kind} statuses={MEMBER_STATES} />,
  },
  {
    id: 'invited',
    header: 'admin.team.invited_at',
    value: ({ invitedAt }) => invitedAt,
    cell: ({ invitedAt }) => <Time value={invitedAt} />,
  },
];

const forUsers = {
  isOffered: ({ kind }: Member) => kind === 'user',
  blockedBy: ({ isLastOwner }: Member) =>
    isLastOwner ? 'app.product.cause.last_owner' : undefined,
} as const;

const forInvitees = { isOffered: ({ kind }: Member) => kind === 'invitee' };

const memberActions: Action<Member>[] = [
  { label: 'admin.team.change_role', ...forUsers, Dialog: RoleDialog },
  {
    label: 'admin.team.remove',
    ...forUsers,
    ...mutates(getRemoveProjectMemberMutationOptions, ({ project, id }) => ({
      projectId: project.id,
      userId: id,
    })),
    question: {
      text: (member) =>
        [t('admin.team.remove_text', { name: member.name }), billingChange(member).text].join(' '),
    },
    warning: (member) => billingChange(member).warning,
    done: 'admin.team.removed',
  },
  {
    label: 'admin.team.resend',
    ...forInvitees,
    ...mutates(getResendInvitationMutationOptions, byId),
    done: 'admin.team.resent',
  },
  {
    label: 'admin.team.revoke',
    ...forInvitees,
    ...mutates(getRevokeInvitationMutationOptions, byId),
    question: { text: 'admin.team.revoke_text' },
    done: 'admin.team.revoked',
  },
];

export function MembersCard({ detail: { project, projectInvitees } }: { detail: ProjectDetail }) {
  const { t } = useTranslation();
  const users = useListProjectMembers(project.id);
  const actions = useRowActions(memberActions, ({ name }) => name);
  const title = t('admin.team.title');

  return (
    <SectionCard title={title}>
      <QueryContent query={users} skeleton={<SkeletonRows count={2} height="6" />}>
        {(accepted) => (
          <DataTable
            label={title}
            columns={[...columns, actions.column]}
            rows={listMembers(project, accepted ?? [], projectInvitees ?? [])}
            rowId={({ kind, id }) => `${kind}-${id}`}
            emptyText={t('admin.team.empty')}
          />
        )}
      </QueryContent>
      <InviteForm projectId={project.id} />
      {actions.dialog}
    </SectionCard>
  );
}
