import type { ProjectDependents } from '@/api/generated/model';
import { sumByCurrency } from '@/lib/money';
import { isOpen } from '@/lib/orders';

import type { Call } from '../../engine/call';
import { progressOf } from '../queues/handlers/offline-jobs';
import { current } from '../queues/handlers/overlimits';
import { ordersOf } from './relations';

export function dependentsOf({ store, now }: Call, id: number): ProjectDependents {
  const isIts = ({ projectId }: { projectId: number }) => projectId === id;
  const unbilled = store
    .all('overlimits')
    .filter((overlimit) => isIts(overlimit) && current(store, overlimit).state === 'open');
  return {
    openOrders: ordersOf(store, id)
      .filter(isOpen)
      .map((order) => ({ id: order.id, number: order.number })),
    unbilledOverlimits: sumByCurrency(unbilled, ({ amount }) => amount),
    unfinishedJobs: store
      .all('offlineJobs')
      .filter((job) => isIts(job) && ['waiting', 'running'].includes(progressOf(job, now).state))
      .length,
    unfinishedTests: store
      .all('abTests')
      .filter((test) => isIts(test) && ['running', 'paused'].includes(test.state)).length,
  };
}
