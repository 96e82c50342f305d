import type { Collections, Records } from '../../engine/records';
import { addDays } from '../projects/grants';
import { ACCOUNTS } from '../staff/seed';

type Draft = Omit<Records['logs'], 'id'>;

const DEVICE = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:140.0) Gecko/20100101 Firefox/140.0';

function initiatorIn(staff: Collections['staff'], role: string) {
  const member = staff.find((candidate) => candidate.role === role);
  if (!member) return {};
  const { id, name, surname, email } = member;
  const roleName = ACCOUNTS.find((account) => account.role === role)?.roleName;
  return {
    id,
    name: `${name} ${surname}`,
    email,
    role: roleName,
    ip: `192.0.2.${10 + id}`,
    device: DEVICE,
  };
}

/** A log entry for each archived project, so that its history shows who archived it. */
const archivings = (projects: Collections['projects'], staff: Collections['staff']) =>
  projects.flatMap(({ id, name, archivedAt }): Draft[] => {
    const record = `projects/${id}`;
    if (!archivedAt) return [];
    return [
      {
        date: archivedAt,
        initiator: initiatorIn(staff, 'support'),
        type: 'archiveProject',
        severity: 'info',
        message: 'Archive a project',
        dataIdentifier: record,
        record: { type: 'project', id, name },
        eventData: { changes: [{ record, before: { archivedAt: null }, after: { archivedAt } }] },
        success: true,
        subjects: [record],
      },
    ];
  });

/** Two entries for the log's views: a deleted project and a refused sign-in. */
function incidents(lastProjectId: number, staff: Collections['staff'], now: Date): Draft[] {
  const project = { id: lastProjectId + 1, name: 'Starý e-shop', type: 'web' };
  const record = `projects/${project.id}`;
  return [
    {
      date: addDays(now.toISOString(), -3.1),
      initiator: initiatorIn(staff, 'admin'),
      type: 'deleteProject',
      severity: 'info',
      message: 'Delete a project',
      dataIdentifier: record,
      record: { ...project, type: 'project' },
      eventData: { changes: [{ record, before: project }] },
      success: true,
    },
    {
      date: addDays(now.toISOString(), -1.4),
      initiator: { ip: '198.51.100.7', device: DEVICE },
      type: 'signIn',
      severity: 'warning',
      message: 'Sign in with an e-mail and a password',
      dataIdentifier: null,
      eventData: {
        input: { email: 'billing@example.test' },
        refusal: 'The login details are incorrect.',
      },
      success: false,
    },
  ];
}

export function seedLogs(
  projects: Collections['projects'],
  staff: Collections['staff'],
  now: Date,
): Records['logs'][] {
  const last = projects.at(-1);
  return [...archivings(projects, staff), ...(last ? incidents(last.id, staff, now) : [])]
    .sort((a, b) => Date.parse(a.date) - Date.parse(b.date))
    .map((entry, index) => ({ id: index + 1, ...entry }));
}
