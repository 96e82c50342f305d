import type { Project, ProjectInvitee, ProjectUser } from '@/api/generated/model';
import { personName } from '@/lib/people';

import { isOwner } from './roles';

/** A team member, or a pending invitation. */
export interface Member {
  kind: 'user' | 'invitee';
  /** The user's id, or the invitation's. */
  id: number;
  project: Project;
  /** The project's accepted members. */
  users: ProjectUser[];
  name: string;
  email: string | undefined;
  role: string;
  isLastOwner?: boolean;
  invitedAt?: string;
}

export const listMembers = (
  project: Project,
  users: ProjectUser[],
  invitees: ProjectInvitee[],
): Member[] => [
  ...users.map((user) => ({
    kind: 'user' as const,
    id: user.userId,
    project,
    users,
    name: personName(user.userData),
    email: user.userData?.email,
    role: user.role?.name,
    isLastOwner: isOwner(user) && users.filter(isOwner).length === 1,
  })),
  ...invitees.map(({ invitationId, email, role, userData, sentAt }) => ({
    kind: 'invitee' as const,
    id: invitationId,
    project,
    users,
    name: personName({ ...userData, email }),
    email,
    role,
    invitedAt: sentAt,
  })),
];
