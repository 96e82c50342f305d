import type { Failure } from '@/lib/failure';

import type { Operation } from '../../contract/operations';
import { JOBS } from './jobs/job-table';
import type { Fault, Grade, Harm } from './outcomes';

/** No screen calls the counts, and the product lookup falls back to the list of products. */
const DISPENSABLE = ['countCustomerOrders', 'countCustomerProjects', 'listProductsByProjectType'];

function gradeOfLoss({ id }: Operation): Grade {
  if (JOBS.some(({ needs }) => needs?.includes(id))) return 'blocks';
  return DISPENSABLE.includes(id) ? 'note' : 'degrades';
}

/** The harm of losing an operation. The cause reads as its id followed by `what`. */
export const lossOf = (operation: Operation, what: string, fix: Harm['fix']): Harm => ({
  grade: gradeOfLoss(operation),
  fix,
  cause: `${operation.id} ${what}`,
});

export function adapterFault(operation: Operation, { reason }: Failure): Fault {
  const loss = lossOf(operation, 'fails in the adapter', 'adapter');
  return {
    ...loss,
    grade: loss.grade === 'note' ? 'degrades' : loss.grade,
    at: 'adapter',
    expected: 'no error',
    received: reason.message ?? 'an error',
  };
}
