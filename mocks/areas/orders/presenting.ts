import type { Order, OrderLine, ProjectState } from '@/api/generated/model';

import type { Store } from '../../engine/store';
import { paidOn } from './balance';

function stateOf(store: Store, projectId: number): ProjectState {
  const project = store.find('projects', projectId);
  if (!project) return 'deleted';
  return project.archivedAt ? 'archived' : 'active';
}

/** A line keeps the name that it was sold under, so a renamed product's Czech name does not fit. */
function czechNameOf(store: Store, { productId, name }: OrderLine) {
  const product = store.find('products', productId);
  return product?.name === name ? product?.nameCs : undefined;
}

/** An order keeps a copy of its project's name, but the state is always today's. */
export const presentOrder = (store: Store, order: Order): Order => ({
  refundedAmount: 0,
  remindedAt: null,
  ...order,
  lines: order.lines.map((line) => ({
    ...line,
    nameCs: czechNameOf(store, line),
  })),
  paidAmount: paidOn(order),
  projectState: order.project && stateOf(store, order.project.id),
});
