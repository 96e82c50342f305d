import type { TimelineEvent } from '@/api/generated/model';

import { type Call, staffNameOf } from '../../engine/call';
import type { Records } from '../../engine/records';
import { Store } from '../../engine/store';
import { addDays } from '../projects/grants';
import { membershipsOf, ordersOfCustomer, relateTo } from '../projects/relations';
import { noise } from '../statistics/traffic/noise';

type Customer = Records['customers'];

const SIGN_INS_KEPT = 12;

/** Adds a staff member's action to a customer's activity. */
export const recordAction = (call: Call, userId: number, type: string) =>
  void call.store.insert('customerActions', (id) => ({
    id,
    userId,
    type,
    createdAt: call.now.toISOString(),
    staffName: staffNameOf(call),
  }));

export const latestFirst = (events: TimelineEvent[]) =>
  events.reverse().sort((a, b) => Date.parse(b.at) - Date.parse(a.at));

export function signInsOf({ id, createdAt, lastLoginAt }: Customer): TimelineEvent[] {
  if (!lastLoginAt) return [];
  return Array.from({ length: SIGN_INS_KEPT }, (_, back) => ({
    type: 'sign-in',
    at: addDays(lastLoginAt, -back * (3 + noise(id, back))),
    text: `198.51.100.${1 + (id % 250)}`,
  })).filter(({ at }) => at > createdAt);
}

/** Actions by a customer, or by staff on their behalf, derived from the stored records. */
export const actionsOf = (store: Store, { id, createdAt }: Customer): TimelineEvent[] => [
  { type: 'registration', at: createdAt },
  ...membershipsOf(store, id)
    .filter(({ role }) => role === 'owner')
    .flatMap(({ projectId }) => store.find('projects', projectId) ?? [])
    .map((project) => ({
      type: 'project',
      at: project.created,
      record: { type: 'project' as const, id: project.id, name: project.name },
    })),
  ...ordersOfCustomer(store, id).map((order) => ({
    type: 'order',
    at: order.createdAt,
    record: relateTo(order),
  })),
  ...store
    .all('customerActions')
    .filter(({ userId }) => userId === id)
    .map(({ type, createdAt: at, staffName }) => ({ type, at, staffName })),
];

/** The rest of a customer's timeline: payments, messages and notes. */
export function happeningsOf(store: Store, { id }: Customer): TimelineEvent[] {
  const isTheirs = ({ customerId }: { customerId?: number }) => customerId === id;
  return [
    ...ordersOfCustomer(store, id).flatMap((order) =>
      order.paidAt ? { type: 'payment', at: order.paidAt, record: relateTo(order) } : [],
    ),
    ...store
      .all('emails')
      .filter(isTheirs)
      .map((email) => ({
        type: 'email',
        at: email.createdAt,
        record: { type: 'email' as const, id: email.id, name: email.subject },
      })),
    ...store
      .all('sms')
      .filter(isTheirs)
      .map(({ createdAt, text }) => ({ type: 'sms', at: createdAt, text })),
    ...store
      .all('notes')
      .filter(isTheirs)
      .map(({ createdAt, text, author }) => ({
        type: 'note',
        at: createdAt,
        text,
        staffName: author,
      })),
  ];
}
