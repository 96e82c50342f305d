import type { Order, ProjectState } from '@/api/generated/model';

import type { Store } from '../../engine/store';
import { paidOn } from './balance';

function stateOf(store: Store, projectId: number): ProjectState {
  const project = store.find('projects', projectId);
  if (!project) return 'deleted';
  return project.archivedAt ? 'archived' : 'active';
}

/** An order keeps a copy of its project's name, but the state is always today's. */
export const presentOrder = (store: Store, order: Order): Order => ({
  refundedAmount: 0,
  ...order,
  paidAmount: paidOn(order),
  projectState: order.project && stateOf(store, order.project.id),
});
