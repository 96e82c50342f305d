import type { Collections, Records } from '../records';

/** The archived projects' entries, so that their history says who archived them. */
export function seedLogs(
  projects: Collections['projects'],
  staff: Collections['staff'],
): Records['logs'][] {
  const member = staff.find(({ role }) => role === 'support');
  const initiator = member
    ? {
        id: member.id,
        name: `${member.name} ${member.surname}`,
        email: member.email,
        role: 'Support',
      }
    : {};

  return projects
    .flatMap(({ id, archivedAt }) => (archivedAt ? { record: `projects/${id}`, archivedAt } : []))
    .sort((a, b) => Date.parse(a.archivedAt) - Date.parse(b.archivedAt))
    .map(({ record, archivedAt }, index) => ({
      id: index + 1,
      date: archivedAt,
      initiator,
      type: 'archiveProject',
      severity: 'info',
      message: 'Archive a project',
      dataIdentifier: record,
      eventData: { changes: [{ record, before: { archivedAt: null }, after: { archivedAt } }] },
      success: true,
      subjects: [record],
    }));
}
