import { useEffect, useEffectEvent, useRef } from 'react';

import type { Task } from '@/components/list/bulk/job';
import { type Outcome, useJob } from '@/components/list/bulk/use-job';
import { isPartlyPaid, numberOf } from '@/lib/orders';

import { usePayer } from '../book/pay';
import { differenceOf } from '../matching/fit';
import type { Row } from '../matching/row';
import type { Settlement } from '../matching/settlement';

/** Pays the exact matches as one job, and regroups the rows when it ends. */
export function useConfirmation(
  onSettled: (settlements: Settlement[]) => void,
  onStale: () => void,
) {
  const createPayer = usePayer();
  const { outcomes, round, waiting, start, stop } = useJob();
  const settled = useRef<Settlement[]>([]);
  const tasks = round?.tasks ?? [];
  const count = (state: Outcome['state']) =>
    tasks.filter(({ id }) => outcomes[id]?.state === state).length;

  const finish = useEffectEvent(() => {
    onSettled(settled.current);
    // Refetch: an unconfirmed payment may be recorded, and a failed one by a colleague.
    if (count('failed') + count('unconfirmed') > 0) onStale();
  });
  useEffect(() => {
    if (round && waiting === 0) finish();
  }, [round, waiting]);

  function confirm(rows: Row[]) {
    const pay = createPayer(rows.map(({ movement }) => movement));
    const toTask = (id: number, settlement: Settlement): Task => ({
      id,
      name: numberOf(settlement.order),

      run: () => pay(settlement).then(() => settled.current.push(settlement)),
    });
    settled.current = [];
    start(
      'run',
      rows.flatMap(({ id, movement, order }) => {
        if (!order) return [];
        const isPart = isPartlyPaid(order) || differenceOf(movement, order) !== 0;
        return toTask(id, { movement, order, amount: movement.minorAmount / 100, isPart });
      }),
    );
  }

  return {
    confirm,
    stop,
    outcomes,
    progress: waiting > 0 ? { done: tasks.length - waiting, total: tasks.length } : undefined,
    summary:
      round && waiting === 0
        ? { paid: count('done'), failed: count('failed'), unconfirmed: count('unconfirmed') }
        : undefined,
  };
}

export type Confirmation = ReturnType<typeof useConfirmation>;
