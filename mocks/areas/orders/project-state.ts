import type { Order, ProjectState } from '@/api/generated/model';

import type { Store } from '../../engine/store';

function stateOf(store: Store, projectId: number): ProjectState {
  const project = store.find('projects', projectId);
  if (!project) return 'deleted';
  return project.archivedAt ? 'archived' : 'active';
}

/** An order keeps a copy of its project's name, but the state is always today's. */
export const withProjectState = (store: Store, order: Order): Order =>
  order.project ? { ...order, projectState: stateOf(store, order.project.id) } : order;
