import type { ErasurePlan } from '@/api/generated/model';
import { documentsOf } from '@/lib/invoices';
import { isOpen } from '@/lib/orders';

import { conflict } from '../../../../contract/refusal';
import type { Call } from '../../../engine/call';
import type { CollectionName, Records } from '../../../engine/records';
import type { Store } from '../../../engine/store';
import {
  getEraseCustomerMockHandler,
  getGetErasurePlanMockHandler,
} from '../../../generated/customers/customers.msw';
import { orderCustomerOf } from '../../orders/ordering';
import { ordersOfCustomer } from '../../projects/relations';

type Customer = Records['customers'];

// These writes go round the audit log on purpose: its "before" values would keep what is erased.
const rewrite = <Name extends CollectionName>(
  store: Store,
  name: Name,
  change: (record: Records[Name]) => Records[Name],
) => store.replaceAll(name, store.all(name).map(change));

function part<Name extends CollectionName>(
  store: Store,
  kind: string,
  name: Name,
  isTheirs: (record: Records[Name]) => boolean,
) {
  return {
    kind,
    count: store.all(name).filter(isTheirs).length,
    remove: () =>
      store.replaceAll(
        name,
        store.all(name).filter((record) => !isTheirs(record)),
      ),
  };
}

const ownedProjects = (store: Store, id: number) =>
  store.all('projects').filter(({ ownerId }) => ownerId === id);

function removedParts(store: Store, { id, email }: Customer) {
  const orderIds = ordersOfCustomer(store, id).map((order) => order.id);
  const projectIds = ownedProjects(store, id).map((project) => project.id);
  return [
    part(store, 'invoice_profiles', 'invoiceProfiles', ({ userId }) => userId === id),
    part(store, 'cards', 'paymentProfiles', ({ customerId }) => customerId === id),
    part(store, 'emails', 'emails', (sent) => sent.customerId === id || sent.recipient === email),
    part(store, 'sms', 'sms', ({ customerId }) => customerId === id),
    part(store, 'invitations', 'invitations', (invitation) => invitation.email === email),
    part(store, 'activity', 'customerActions', ({ userId }) => userId === id),
    part(
      store,
      'notes',
      'notes',
      ({ customerId, orderId = 0, projectId = 0 }) =>
        customerId === id || orderIds.includes(orderId) || projectIds.includes(projectId),
    ),
  ];
}

function planFor(store: Store, customer: Customer): ErasurePlan {
  const orders = ordersOfCustomer(store, customer.id);
  const partnerId = store.all('partners').find(({ customerId }) => customerId === customer.id)?.id;
  const present = (parts: { kind: string; count: number }[]) =>
    parts.flatMap(({ kind, count }) => (count > 0 ? { kind, count } : []));
  return {
    openOrders: orders.filter(isOpen).length,
    removed: present([{ kind: 'account', count: 1 }, ...removedParts(store, customer)]),
    kept: present([
      { kind: 'documents', count: orders.flatMap(documentsOf).length },
      { kind: 'orders', count: orders.length },
      { kind: 'projects', count: ownedProjects(store, customer.id).length },
      part(store, 'payouts', 'payouts', (payout) => payout.partnerId === partnerId),
    ]),
  };
}

/** Log entries stay, without the values that were written or the name of the person. */
function cleanLog(store: Store, { id, email, phone }: Customer, name: string) {
  const identifiers = (collection: string, records: readonly { id: number }[]) =>
    records.map((record) => `${collection}/${record.id}`);
  const personal = [
    `customers/${id}`,
    ...(['emails', 'sms', 'partners'] as const).flatMap((collection) =>
      identifiers(
        collection,
        store.all(collection).filter(({ customerId }) => customerId === id),
      ),
    ),
  ];
  const noted = [
    ...identifiers('orders', ordersOfCustomer(store, id)),
    ...identifiers('projects', ownedProjects(store, id)),
  ];

  rewrite(store, 'logs', (entry) => {
    const { dataIdentifier, eventData, record, type } = entry;
    if (personal.includes(dataIdentifier ?? ''))
      return { ...entry, eventData: {}, record: record && { ...record, name } };
    const values = JSON.stringify(eventData ?? {});
    const holdsTheirs = [email, phone].some((mark) => mark && values.includes(mark));
    const isNote = type.endsWith('Note') && noted.includes(dataIdentifier ?? '');
    return holdsTheirs || isNote ? { ...entry, eventData: {} } : entry;
  });
}

function erase({ store, id, now }: Call) {
  const person = store.get('customers', id);
  if (person.erasedAt) throw conflict('customer_erased', 'The customer is already erased.');
  if (planFor(store, person).openOrders > 0)
    throw conflict('erasure_open_orders', 'The customer has open orders.');

  const anonymous: Customer = {
    id,
    firstname: 'Vymazaný',
    lastname: `zákazník ${id}`,
    email: `erased-${id}@anonymous.invalid`,
    phone: '',
    company: '',
    language: person.language,
    createdAt: person.createdAt,
    blocked: true,
    marketingConsent: false,
  };
  const customer = orderCustomerOf(anonymous);
  cleanLog(store, person, customer.name);

  for (const { remove } of removedParts(store, person)) remove();
  rewrite(store, 'customers', (other) => (other.id === id ? anonymous : other));
  rewrite(store, 'orders', (order) => (order.customer?.id === id ? { ...order, customer } : order));
  rewrite(store, 'partners', (partner) =>
    partner.customerId === id ? { ...partner, code: `erased${id}`, state: 'suspended' } : partner,
  );
  rewrite(store, 'projects', (project) =>
    project.ownerId === id
      ? {
          ...project,
          invoiceProfileId: null,
          automaticRenewal: false,
          expiryPolicy: project.expiryPolicy && { ...project.expiryPolicy, renewalCardId: null },
        }
      : project,
  );
  // A stored answer, such as a new order, may hold their details.
  rewrite(store, 'keyedWrites', (write) =>
    write.answer?.includes(person.email) ? { ...write, answer: undefined } : write,
  );
  store.update('customers', id, { erasedAt: now.toISOString() });
}

export const erasureHandlers = (call: Call) => [
  getGetErasurePlanMockHandler(() => planFor(call.store, call.store.get('customers', call.id))),
  getEraseCustomerMockHandler(() => erase(call)),
];
