import { personName } from '@/lib/people';

import { indexBy } from '../../engine/derived';
import type { Records } from '../../engine/records';
import type { Store } from '../../engine/store';

const tariffsByProject = indexBy((tariff: Records['tariffs']) => tariff.projectId);
const packagesByProject = indexBy((credit: Records['creditPackages']) => credit.projectId);
const keysByProject = indexBy((key: Records['apiKeys']) => key.projectId);
const membersByProject = indexBy((member: Records['members']) => member.projectId);
const membersByCustomer = indexBy((member: Records['members']) => member.customerId);
const ordersByProject = indexBy((order: Records['orders']) => order.project?.id);
const ordersByCustomer = indexBy((order: Records['orders']) => order.customer?.id);

export const tariffsOf = (store: Store, projectId: number) =>
  tariffsByProject(store.all('tariffs'), projectId);

export const packagesOf = (store: Store, projectId: number) =>
  packagesByProject(store.all('creditPackages'), projectId);

export const keysOf = (store: Store, projectId: number) =>
  keysByProject(store.all('apiKeys'), projectId);

export const membersOf = (store: Store, projectId: number) =>
  membersByProject(store.all('members'), projectId);

export const membershipsOf = (store: Store, customerId: number) =>
  membersByCustomer(store.all('members'), customerId);

export const ordersOf = (store: Store, projectId: number) =>
  ordersByProject(store.all('orders'), projectId);

export const ordersOfCustomer = (store: Store, customerId: number) =>
  ordersByCustomer(store.all('orders'), customerId);

export const fullNameOf = (customer: Records['customers']) => personName(customer);

/** A reference to a customer, for embedding in another record. */
export function nameCustomer(store: Store, id: number | null | undefined) {
  const customer = store.find('customers', id);
  return customer && { id: customer.id, name: fullNameOf(customer) };
}

export const ownerOf = (store: Store, project: Records['projects']) =>
  nameCustomer(store, project.ownerId);

/** A reference to a project, for embedding in another record. */
export const referTo = ({ id, name, type, url }: Records['projects']) => ({ id, name, type, url });

export const relateTo = ({ id, number = `#${id}` }: Records['orders']) => ({
  type: 'order' as const,
  id,
  name: number,
});
