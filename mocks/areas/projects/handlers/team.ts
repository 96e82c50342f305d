import { inviteProjectMemberBody, setProjectMemberRoleBody } from '@/api/generated/zod/projects';

import { conflict, invalid, notFound } from '../../../../contract/refusal';
import type { Call } from '../../../engine/call';
import { presentRows } from '../../../engine/listing';
import type { Records } from '../../../engine/records';
import type { Store } from '../../../engine/store';
import {
  getInviteProjectMemberMockHandler,
  getListProjectMembersMockHandler,
  getListTeamRolesMockHandler,
  getRemoveProjectMemberMockHandler,
  getResendInvitationMockHandler,
  getRevokeInvitationMockHandler,
  getSetProjectMemberRoleMockHandler,
} from '../../../generated/projects/projects.msw';
import { queueEmail } from '../../communication/mail/outbox';
import { TEMPLATES } from '../../communication/mail/templates';
import { DEFAULT_POLICY } from '../plans';
import { membersOf } from '../relations';

const TEAM_ROLES = ['owner', 'admin', 'developer', 'accountant'].map((name, index) => ({
  id: index + 1,
  name,
}));

function getRole(name: string) {
  const role = TEAM_ROLES.find((candidate) => candidate.name === name);
  if (!role) throw invalid({ field: 'role', message: 'must be one of the team roles' });
  return role;
}

const invitationsOf = (store: Store, id: number) =>
  store.all('invitations').filter(({ projectId }) => projectId === id);

export function presentTeam(store: Store, { id, ownerId }: Records['projects']) {
  const projectUsers = presentRows(membersOf(store, id), (member) => {
    const { email, firstname, lastname } = store.get('customers', member.customerId);
    const role = getRole(member.role);
    return {
      userId: member.customerId,
      roleId: role.id,
      role,
      isBilled: member.customerId === ownerId,
      userData: { email, firstname, lastname },
    };
  });
  const owner = projectUsers.find(({ userId }) => userId === ownerId);
  return {
    ...(owner && { userData: owner.userData, userInProject: { userId: owner.userId } }),
    projectUsers,
    projectInvitees: invitationsOf(store, id).map(({ id: invitationId, email, role, sentAt }) => ({
      invitationId,
      email,
      role,
      sentAt,
      status: 'pending' as const,
    })),
  };
}

/** Sets a member's role, or removes them. Whoever is billed stays so while they are an owner. */
function changeMember(store: Store, projectId: number, userId: number, role: string | null) {
  const { ownerId, expiryPolicy = DEFAULT_POLICY } = store.get('projects', projectId);
  const member = membersOf(store, projectId).find(({ customerId }) => customerId === userId);
  if (!member) throw notFound('The project has no such member.');
  if (role) store.update('members', member.id, { role: getRole(role).name });
  else store.remove('members', member.id);

  const owners = membersOf(store, projectId).filter((other) => other.role === 'owner');
  const owner = owners.find(({ customerId }) => customerId === ownerId) ?? owners[0];
  if (!owner && member.role === 'owner')
    throw conflict('last_owner', 'A project must keep an owner.');
  if (!owner || owner.customerId === ownerId) return;
  // The previous owner's card and invoice profile must not pay for the new owner.
  store.update('projects', projectId, {
    ownerId: owner.customerId,
    invoiceProfileId:
      store.all('invoiceProfiles').find((profile) => profile.userId === owner.customerId)?.id ??
      null,
    expiryPolicy: { ...expiryPolicy, renewalCardId: null },
  });
}

function mailInvitation(call: Call, { projectId, email }: Records['invitations']) {
  const { store } = call;
  queueEmail(call, {
    recipient: email,
    customerId: store.all('customers').find((customer) => customer.email === email)?.id,
    ...TEMPLATES.invitation(store.get('projects', projectId)),
  });
}

export function teamHandlers(call: Call) {
  const { store, id, now } = call;
  return [
    getListTeamRolesMockHandler(TEAM_ROLES),

    getListProjectMembersMockHandler(
      () => presentTeam(store, store.get('projects', id)).projectUsers,
    ),

    getSetProjectMemberRoleMockHandler(() => {
      const { projectId, userId, role } = call.body(setProjectMemberRoleBody);
      changeMember(store, projectId, userId, role);
    }),

    getRemoveProjectMemberMockHandler(() =>
      changeMember(store, Number(call.path('projectId')), Number(call.path('userId')), null),
    ),

    getInviteProjectMemberMockHandler(() => {
      const { projectId, role, ...sent } = call.body(inviteProjectMemberBody);
      const email = sent.email.toLowerCase();
      const { projectUsers, projectInvitees } = presentTeam(
        store,
        store.get('projects', projectId),
      );
      if (projectUsers.some(({ userData }) => userData.email === email)) {
        throw invalid({ field: 'email', code: 'already_member', message: 'is already a member' });
      }
      if (projectInvitees.some((invitee) => invitee.email === email)) {
        throw invalid({ field: 'email', code: 'already_invited', message: 'is already invited' });
      }
      const invitation = store.insert('invitations', (invitationId) => ({
        id: invitationId,
        projectId,
        email,
        role: getRole(role).name,
        sentAt: now.toISOString(),
      }));
      mailInvitation(call, invitation);
    }),

    getResendInvitationMockHandler(() => {
      mailInvitation(call, store.update('invitations', id, { sentAt: now.toISOString() }));
    }),

    getRevokeInvitationMockHandler(() => store.remove('invitations', id)),
  ];
}
