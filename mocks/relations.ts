import { indexBy } from './derived';
import type { Records } from './records';
import type { Store } from './store';

const tariffsByProject = indexBy((tariff: Records['tariffs']) => tariff.projectId);
const packagesByProject = indexBy((credit: Records['creditPackages']) => credit.projectId);
const membersByProject = indexBy((member: Records['members']) => member.projectId);
const membersByCustomer = indexBy((member: Records['members']) => member.customerId);
const ordersByProject = indexBy((order: Records['orders']) => order.project?.id);

export const tariffsOf = (store: Store, projectId: number) =>
  tariffsByProject(store.all('tariffs'), projectId);

export const packagesOf = (store: Store, projectId: number) =>
  packagesByProject(store.all('creditPackages'), projectId);

export const membersOf = (store: Store, projectId: number) =>
  membersByProject(store.all('members'), projectId);

export const membershipsOf = (store: Store, customerId: number) =>
  membersByCustomer(store.all('members'), customerId);

export const ordersOf = (store: Store, projectId: number) =>
  ordersByProject(store.all('orders'), projectId);

export const fullNameOf = ({ firstname, lastname }: Records['customers']) =>
  `${firstname} ${lastname}`;

export function ownerOf(store: Store, project: Records['projects']) {
  const owner = store.find('customers', project.ownerId);
  return owner && { id: owner.id, name: fullNameOf(owner) };
}

/** How another record names a project. */
export const referTo = ({ id, name, type, url }: Records['projects']) => ({ id, name, type, url });
