import { dayOf, instantOf, shiftDay } from '@/lib/dates';

import type { SeedContext } from '../../engine/area';
import type { Collections, Records } from '../../engine/records';
import { addDays } from '../projects/grants';
import { ACCOUNTS } from '../staff/seed';

type Draft = Omit<Records['logs'], 'id'>;

const DEVICE = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:140.0) Gecko/20100101 Firefox/140.0';

function initiatorIn(staff: Collections['staff'], role: string): Draft['initiator'] {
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

const LOGGED_DAYS = 60;
const MOST_CONFIRMATIONS = 200;

/** The transfers that billing confirmed lately, as the orders have them. */
const confirmations = (orders: Collections['orders'], staff: Collections['staff'], now: Date) =>
  orders
    .filter(({ paidAt, paymentMethod }) => paidAt && paymentMethod === 'transfer')
    .slice(-MOST_CONFIRMATIONS)
    .map(({ id, number = `#${id}`, paidAt }): Draft => {
      const record = `orders/${id}`;
      const [before, after] = [{ status: 'waiting-payment' }, { status: 'done', paidAt }];
      return {
        date: paidAt ?? now.toISOString(),
        initiator: initiatorIn(staff, 'billing'),
        type: 'markPaymentAsPaid',
        severity: 'info',
        message: 'Mark a payment as paid',
        dataIdentifier: record,
        record: { type: 'order', id, name: number },
        eventData: { changes: [{ record, name: number, before, after }] },
        success: true,
      };
    });

/** Billing and support sign in once a day. */
const signIns = (staff: Collections['staff'], now: Date) =>
  Array.from({ length: LOGGED_DAYS }, (_, day) =>
    ['billing', 'support'].map((role, place): Draft => {
      const initiator = initiatorIn(staff, role);
      const morning = instantOf(`${shiftDay(dayOf(now), { days: -1 - day })} 07:30`).getTime();
      return {
        date: new Date(morning + ((day * 37 + place * 23) % 80) * 60_000).toISOString(),
        initiator,
        type: 'signIn',
        severity: 'info',
        message: 'Sign in with an e-mail and a password',
        dataIdentifier: null,
        eventData: { input: { email: initiator.email } },
        success: true,
      };
    }),
  ).flat();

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

export function seedLogs({ all, now }: SeedContext): Records['logs'][] {
  const [projects, staff] = [all('projects'), all('staff')];
  const last = projects.at(-1);
  if (!last) return [];
  return [
    ...archivings(projects, staff),
    ...confirmations(all('orders'), staff, now),
    ...signIns(staff, now),
    ...incidents(last.id, staff, now),
  ]
    .sort((a, b) => Date.parse(a.date) - Date.parse(b.date))
    .map((entry, index) => ({ id: index + 1, ...entry }));
}
